import { statfsSync, statSync } from "node:fs";
import { type Database, toFailure } from "@vyre/contract";
import type { Parts } from "../parts.js";
import { NOTHING } from "./fields.js";
import { operation } from "./operation.js";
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
  const verdict = db.prepare("PRAGMA quick_check(1)").get()?.quick_check;
  return verdict === "ok" ? ok(`${file} is sound`) : fail(`${file} is damaged: ${verdict}`, "vyre restore <file>");
}

const CHECKS: Record<string, (parts: Parts) => Finding | Finding[] | Promise<Finding[]>> = {
  daemon: ({ version }) => ok(`Vyre ${version} on Node ${process.versions.node}, process ${process.pid}`),
  home: ({ home }) => (statSync(home).mode & 0o077 ? fail(`others can open ${home}`, "Set its mode to 700") : ok(home)),
  disk({ home }) {
    const { bavail, bsize } = statfsSync(home);
    const free = Math.floor((bavail * bsize) / 2 ** 20);
    return free < 100 ? warn(`only ${free} MB are free`, "Free some space") : ok(`${free} MB free`);
  },
  database: ({ state, activity }) => [soundness(state, "state.db"), soundness(activity, "activity.db")],
  wall: ({ wall }) =>
    wall.kind === "none"
      ? fail(`only trusted modules run: ${wall.reason}`, wall.fix)
      : ok(`${wall.kind} passed its self-test`),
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
  credentials: (parts) =>
    missingCredentials(parts)
      .filter(({ optional }) => !optional)
      .map(({ module, id }) => warn(`${module} has no key for ${id}`, `vyre vault set ${module}/${id} --host <host>`)),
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
  model({ records, modules }) {
    const stored = records.model.get("model");
    if (stored) return ok(`${stored.model}, through ${stored.baseUrl ?? stored.provider}`);
    const spender = modules.all().find(({ manifest }) => manifest.needs?.spend);
    return spender ? warn(`none is set, and ${spender.manifest.name} may ask one`, "vyre model set --help") : [];
  },
  gate: ({ gate }) =>
    gate.holds.unknown().map(({ id }) => warn(`${id} may or may not have happened`, `vyre gate show ${id}`)),
  http({ http, records }) {
    const [origin, port] = [http.origin(), records.ports.get("http")];
    if (!origin || !port || origin.endsWith(`:${port}`)) return origin ? ok(origin) : [];
    return warn(`port ${port} was taken, so saved URLs do not reach ${origin}`, "Free the port, then: vyre down");
  },
  async profiles({ home }) {
    const { listProfiles } = await import("@vyre/tool-registry-vyre");
    return listProfiles(home).flatMap(({ name, problem }) =>
      problem ? warn(`${name} denies everything: ${problem}`) : [],
    );
  },
  presence: ({ presence }) =>
    presence.isEnforced()
      ? ok("approvals need your passkey")
      : warn("an agent with a shell can run vyre as you", "vyre passkey add"),
};

export const doctor = {
  /** `ok` is false when any check fails. A warning does not count. */
  doctor: operation({
    input: NOTHING,
    presence: "reads",
    async run(parts) {
      const checks: Check[] = [];
      for (const [name, check] of Object.entries(CHECKS)) {
        try {
          checks.push(...[await check(parts)].flat().map((finding) => ({ name, ...finding })));
        } catch (error) {
          checks.push({ name, ...fail(toFailure(error).message) });
        }
      }
      return { ok: checks.every(({ state }) => state !== "fail"), checks };
    },
  }),
};
