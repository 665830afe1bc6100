import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Caller, isRecord, type NowCard, VyreError, visible } from "@vyre/contract";
import type { Host } from "@vyre/host";
import type { Installer } from "@vyre/installer";
import * as Type from "typebox";
import type { Core } from "../core.js";
import { runsGuarded } from "./calls.js";
import { ANY, FLAG, NAME, NOTHING, shape } from "./fields.js";
import { manifestOf, notFound, runningManifests } from "./lookup.js";
import { harmless, operation, reading } from "./operation.js";

/** One entry of a module's `shows.deck`. `name` is empty for `settings`. */
export interface Slot {
  module: string;
  kind: "now" | "renderer" | "slash" | "settings" | "view" | "panel";
  name: string;
}

function slotsOf(host: Host, modules: Installer): Slot[] {
  return runningManifests(host, modules).flatMap(({ name: module, shows }) =>
    (shows?.deck ?? []).map((slot) => {
      const [kind, name = ""] = slot.split(":");
      return { module, kind: kind as Slot["kind"], name };
    }),
  );
}

const textOf = (value: unknown): string | undefined =>
  typeof value === "string" || typeof value === "number" ? String(value).slice(0, 1000) : undefined;

/** A slot whose tool fails is hidden. */
async function nowCard(host: Host, { module, name: tool }: Slot, caller: Caller) {
  const info = host.tool(tool);
  if (info?.reach !== "anyone" || info.outward) return [];
  const { data } = await host.call(tool, {}, caller, { refresh: true });
  const title = isRecord(data) && textOf(data.title);
  if (!title) return [];
  const card: NowCard = { title, detail: textOf(data.detail), meta: textOf(data.meta) };
  return [{ module, tool, ...card }];
}

/** What modules draw in the Deck, and their tips. */
export const slotOperations = ({ host, modules, services }: Pick<Core, "host" | "modules" | "services">) => ({
  "slot.list": reading(NOTHING, () => ({ slots: slotsOf(host, modules) })),
  /** Calls every `now:` tool. The texts are the modules' own. */
  "slot.now": reading(NOTHING, async (_input, { entrance }) => {
    const caller: Caller = { who: "person", name: entrance, slot: true };
    const now = slotsOf(host, modules).filter(({ kind }) => kind === "now");
    return { cards: (await Promise.all(now.map((slot) => nowCard(host, slot, caller)))).flat() };
  }),
  /** The HTML of a declared view or panel. It is the module's code: show it only in a sandboxed frame. */
  "slot.page": reading(
    shape({ module: NAME, kind: Type.Enum(["view", "panel"]), name: NAME }),
    async ({ module, kind, name }) => {
      const isShown = slotsOf(host, modules).some(
        (slot) => slot.module === module && slot.kind === kind && slot.name === name,
      );
      const dir = modules.get(module)?.dir;
      if (!isShown || !dir) throw notFound(kind, `${module}/${name}`);
      return { html: new TextDecoder().decode(await readFile(join(dir, `${kind}s`, `${name}.html`))) };
    },
  ),
  /**
   * A call from something that a module drew, to a tool that it owns or lists. An outward one is held.
   * A tap is the person's. A page's own script calls `as: "module"`, and so cannot reach an `asked` tool.
   */
  "slot.call": operation({
    input: shape({ module: NAME, tool: NAME }, { input: ANY, as: Type.Enum(["person", "module"]), untapped: FLAG }),
    presence: ({ tool, as }) => as !== "module" && runsGuarded(host.tool(tool)),
    run({ module, tool, input, as, untapped }, { entrance }) {
      const listed = manifestOf(modules, module).needs?.tools ?? [];
      const isRunning = runningManifests(host, modules).some(({ name }) => name === module);
      if (!isRunning) throw new VyreError("not_running", `${module} is not running`);
      if (!tool.startsWith(`${module}.`) && !listed.includes(tool)) {
        throw new VyreError("undeclared", `${module} neither owns ${visible(tool)} nor lists it under needs.tools`);
      }
      const caller: Caller = as === "module" ? { who: "module", name: module } : { who: "person", name: entrance };
      // A page that draws itself from its own module's tools does nothing that the module could not do unseen.
      const refresh = untapped && as === "module" && tool.startsWith(`${module}.`);
      return host.call(tool, input, { ...caller, slot: true }, { refresh });
    },
  }),
  /** Tips not yet shown, at most one from each module. Each is given once. */
  "tips.take": harmless(shape({}, { module: NAME, trigger: NAME }), ({ module, trigger }, { entrance: surface }) => ({
    tips: runningManifests(host, modules).flatMap(({ name, teaches }) => {
      if (module && name !== module) return [];
      const tip = services.tips.take(name, teaches?.tips ?? [], { surface, trigger });
      return tip ? { module: name, ...tip } : [];
    }),
  })),
});
