import { type Caller, VyreError } from "@vyre/contract";
import type { Core } from "../core.js";
import type { Host } from "../host-type.js";
import type { ModuleSource } from "../options.js";
import type { Roster } from "./roster.js";

/** Loads, replaces and removes modules, one change at a time for each name. */
export interface Changes extends Pick<Host, "load" | "replace" | "close"> {
  /** What a use of this tool or module must wait for, if it is being changed. */
  pending(tool: string, caller?: Caller): Promise<unknown> | undefined;
}

export function createChanges(core: Pick<Core, "timing">, roster: Roster): Changes {
  const underWay = new Map<string, Promise<unknown>>();
  let closed = false;

  /** Without recorded tools, only starting a module tells what they are. */
  async function learnTools({ manifest }: ModuleSource): Promise<void> {
    const loaded = roster.modules.get(manifest.name);
    if (loaded && !loaded.source.tools && !loaded.block) await loaded.supervisor.wake();
  }

  async function swap(name: string, change: Parameters<Host["replace"]>[1]): Promise<void> {
    if (closed) throw new VyreError("closed", "the host is closed. Make a new one");
    const old = roster.modules.get(name);
    await old?.retire(core.timing.callMs);
    let next: ModuleSource | undefined = old && { ...old.source, keepsTimer: old.watchdog.staysUp };
    try {
      next = await change();
    } finally {
      roster.put(name, next);
      roster.review();
    }
  }

  const replace: Host["replace"] = async (name, change) => {
    const swapping = Promise.resolve(underWay.get(name)).then(() => swap(name, change));
    const done: Promise<unknown> = swapping
      .catch(() => {})
      .then(() => underWay.get(name) === done && underWay.delete(name));
    underWay.set(name, done);
    await done;
    const source = roster.modules.get(name)?.source;
    if (source) await learnTools(source);
    await swapping;
  };

  /** Another change may join the line while the first is waited for. */
  const lastChange = (name: string): Promise<unknown> | undefined => underWay.get(name)?.then(() => lastChange(name));

  return {
    replace,
    async load(...sources) {
      const isNew = ({ manifest: { name } }: ModuleSource): boolean =>
        !closed && !roster.modules.has(name) && !underWay.has(name);
      const added: ModuleSource[] = [];
      const replacing: Promise<void>[] = [];
      for (const source of sources) {
        if (isNew(source)) {
          roster.put(source.manifest.name, source);
          added.push(source);
        } else replacing.push(replace(source.manifest.name, () => source));
      }
      roster.review();
      await Promise.all([...replacing, ...added.map(learnTools)]);
    },
    pending(tool, caller) {
      if (underWay.size === 0) return undefined;
      const [module = ""] = String(tool).split(".", 1);
      // The change waits for the module's own calls, so they cannot wait for it.
      return caller?.who === "module" && caller.name === module ? undefined : lastChange(module);
    },
    async close() {
      closed = true;
      await Promise.all(underWay.values());
      await Promise.all([...roster.modules.values()].map((loaded) => loaded.retire(core.timing.stopMs)));
    },
  };
}
