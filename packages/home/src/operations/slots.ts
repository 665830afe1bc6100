import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Caller, isRecord, type NowCard, VyreError, visible } from "@vyre/contract";
import type { Parts } from "../parts.js";
import { runsGuarded } from "./calls.js";
import { ANY, NAME, NOTHING, oneOf, shape } from "./fields.js";
import { findTool, manifestOf, notFound, runningManifests } from "./lookup.js";
import { operation } from "./operation.js";

/** One entry of a module's `shows.deck`. `name` is empty for `settings`. */
export interface Slot {
  module: string;
  kind: "now" | "renderer" | "slash" | "settings" | "view" | "panel";
  name: string;
}

function slotsOf(parts: Parts): Slot[] {
  return runningManifests(parts).flatMap(({ name: module, shows }) =>
    (shows?.deck ?? []).map((slot) => {
      const [kind, name = ""] = slot.split(":");
      return { module, kind: kind as Slot["kind"], name };
    }),
  );
}

const textOf = (value: unknown): string | undefined =>
  typeof value === "string" || typeof value === "number" ? String(value).slice(0, 1000) : undefined;

/** A slot whose tool fails is hidden. */
async function nowCard(parts: Parts, { module, name: tool }: Slot, caller: Caller) {
  const info = findTool(parts, tool);
  if (info?.reach !== "anyone" || info.outward) return [];
  const { data } = await parts.host.call(tool, {}, caller);
  const title = isRecord(data) && textOf(data.title);
  if (!title) return [];
  const card: NowCard = { title, detail: textOf(data.detail), meta: textOf(data.meta) };
  return [{ module, tool, ...card }];
}

export const slots = {
  "slot.list": operation({ input: NOTHING, presence: "reads", run: (parts) => ({ slots: slotsOf(parts) }) }),
  /** Calls every `now:` tool. The texts are the modules' own. */
  "slot.now": operation({
    input: NOTHING,
    presence: "reads",
    async run(parts, _input, { entrance }) {
      const caller: Caller = { who: "person", name: entrance, slot: true };
      const now = slotsOf(parts).filter(({ kind }) => kind === "now");
      return { cards: (await Promise.all(now.map((slot) => nowCard(parts, slot, caller)))).flat() };
    },
  }),
  /** The HTML of a declared view or panel. It is the module's code: show it only in a sandboxed frame. */
  "slot.page": operation({
    input: shape({ module: NAME, kind: oneOf("view", "panel"), name: NAME }),
    presence: "reads",
    async run(parts, { module, kind, name }) {
      const isShown = slotsOf(parts).some((slot) => slot.module === module && slot.kind === kind && slot.name === name);
      const dir = parts.modules.get(module)?.dir;
      if (!isShown || !dir) throw notFound(kind, `${module}/${name}`, `module show ${module}`);
      return { html: await readFile(join(dir, `${kind}s`, `${name}.html`), "utf8") };
    },
  }),
  /**
   * A call from something that a module drew, to a tool that it owns or lists. An outward one is held.
   * A tap is the person's. A page's own script calls `as: "module"`, and so cannot reach an `asked` tool.
   */
  "slot.call": operation({
    input: shape({ module: NAME, tool: NAME }, { input: ANY, as: oneOf("person", "module") }),
    presence: (parts, { tool, as }) => as !== "module" && runsGuarded(findTool(parts, tool)),
    run(parts, { module, tool, input, as }, { entrance }) {
      const listed = manifestOf(parts, module).needs?.tools ?? [];
      const isRunning = runningManifests(parts).some(({ name }) => name === module);
      if (!isRunning) throw new VyreError("not_running", `${module} is not running. See: vyre module show ${module}`);
      if (!tool.startsWith(`${module}.`) && !listed.includes(tool)) {
        throw new VyreError("undeclared", `${module} neither owns ${visible(tool)} nor lists it under needs.tools`);
      }
      const caller: Caller = as === "module" ? { who: "module", name: module } : { who: "person", name: entrance };
      return parts.host.call(tool, input, { ...caller, slot: true });
    },
  }),
  /** Tips not yet shown, at most one from each module. Each is given once. */
  "tips.take": operation({
    input: shape({}, { module: NAME, trigger: NAME }),
    presence: "harmless",
    run: (parts, { module, trigger }, { entrance: surface }) => ({
      tips: runningManifests(parts).flatMap(({ name, teaches }) => {
        if (module && name !== module) return [];
        const tip = parts.services.tips.take(name, teaches?.tips ?? [], { surface, trigger });
        return tip ? { module: name, ...tip } : [];
      }),
    }),
  }),
};
