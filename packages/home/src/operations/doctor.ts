import { statfsSync, statSync } from "node:fs";
import { type Database, toFailure } from "@vyre/contract";
import { isUnwalled } from "../connections.js";
import type { Core } from "../core.js";
import { damageIn } from "../folder/format.js";
import type { Presence } from "../presence/presence.js";
import { NOTHING } from "./fields.js";
import { reading } from "./operation.js";
import { missingCredentials } from "./vault.js";

/** One line of `vyre doctor`. */
export interface Check {
  name: string;
  state: "ok" | "warn" | "fail";
  detail: string;
  /** What to do about it. */
  fix?: string;
}

type Finding = Omit<Check, "name">;

const ok = (detail: string): Finding => ({ state: "ok", detail });
const warn = (detail: string, fix?: string): Finding => ({ state: "warn", detail, fix });
const fail = (detail: string, fix?: string): Finding => ({ state: "fail", detail, fix });

const KEY_SOURCES = {
  keychain: "the OS keychain",
  passphrase: "your passphrase",
  file: "a file in the home that only you can read",
  memory: "memory",
};

function soundness(db: Database, file: string): Finding {
  const damage = damageIn(db);
  return damage ? fail(`${file} is damaged: ${damage}`, "vyre restore <file>") : ok(`${file} is sound`);
}

type Examination = (core: Core, presence: Presence) => Finding | Finding[] | Promise<Finding[]>;

const CHECKS: Record<string, Examination> = {
  home: ({ home }) => (statSync(home).mode & 0o077 ? fail(`others can open ${home}`, "Set its mode to 700") : ok(home)),
  disk({ home }) {
    const { bavail, bsize } = statfsSync(home);
    const free = Math.floor((bavail * bsize) / 2 ** 20);
    return free < 100 ? warn(`only ${free} MB are free`, "Free some space") : ok(`${free} MB free`);
  },
  database: ({ state, activity }) => [soundness(state, "state.db"), soundness(activity, "activity.db")],
  wall({ wall: { kind, reason, fix } }) {
    if (kind === "none") return fail(`only trusted modules run: ${reason}`, fix);
    return reason ? warn(`${kind} passed its self-test, but ${reason}`, fix) : ok(`${kind} passed its self-test`);
  },
  vault({ vault }) {
    const { source, state, problem } = vault.status();
    if (problem) return fail(problem.message);
    const detail = `its key comes from ${KEY_SOURCES[source]}`;
    return state === "locked" ? warn(`it is locked, and ${detail}`, "vyre vault unlock") : ok(detail);
  },
  modules({ host }) {
    const down = host.modules().filter(({ state }) => state === "failed" || state === "invalid");
    if (down.length === 0) return ok(`${host.modules().length} installed`);
    return down.map(({ name, state, reason }) => fail(`${name} is ${state}: ${reason}`, `vyre logs ${name}`));
  },
  data({ modules }) {
    for (const { manifest } of modules.all()) modules.checkData(manifest.name);
    return [];
  },
  credentials: ({ modules, vault }) =>
    missingCredentials(modules, vault)
      .filter(({ optional }) => !optional)
      .map(({ module, id, command }) => warn(`${module} has no key for ${id}`, command)),
  connections: ({ modules, records }) =>
    modules
      .all()
      .flatMap(({ manifest: { name, needs } }) =>
        (needs?.connections ?? [])
          .filter(({ provider }) => !records.connections.get(provider))
          .map(({ provider }) =>
            warn(`${name} has no connection to ${provider}`, `vyre connections add ${provider} --url <url>`),
          ),
      ),
  "trusted connections": ({ records }) =>
    records.connections
      .list()
      .filter(([, stored]) => isUnwalled(stored))
      .map(([provider]) =>
        warn(
          `${provider} runs with no wall. A Node server gets one when it is added again`,
          "vyre connections add --help",
        ),
      ),
  model({ records, modules }) {
    const stored = records.model.get("model");
    if (stored) return ok(`${stored.model}, through ${stored.baseUrl ?? stored.provider}`);
    const spender = modules.all().find(({ manifest }) => manifest.needs?.spend);
    return spender ? warn(`none is set, and ${spender.manifest.name} may ask one`, "vyre model set --help") : [];
  },
  gate: ({ gate }) =>
    gate.holds.unknown().map(({ id }) => warn(`${id} may or may not have happened`, `vyre gate show ${id}`)),
  async profiles({ home }) {
    const { listProfiles } = await import("@vyre/tool-registry-vyre");
    return listProfiles(home).flatMap(({ name, problem }) =>
      problem ? warn(`${name} denies everything: ${problem}`) : [],
    );
  },
  presence: (_core, presence) =>
    presence.isEnforced()
      ? ok("approvals need your passkey")
      : warn("an agent with a shell can run vyre as you", "vyre passkey add"),
};

/** The check of a whole home. A `fix` is what the person would type, for the CLI and the Deck to show. */
export const doctorOperations = (core: Core, presence: Presence) => ({
  /** `ok` is false when any check fails. A warning does not count. */
  doctor: reading(NOTHING, async () => {
    const checks: Check[] = [];
    for (const [name, check] of Object.entries(CHECKS)) {
      try {
        checks.push(...[await check(core, presence)].flat().map((finding) => ({ name, ...finding })));
      } catch (error) {
        checks.push({ name, ...fail(toFailure(error).message) });
      }
    }
    return { ok: checks.every(({ state }) => state !== "fail"), checks };
  }),
});
