import { VyreError } from "@vyre/contract";
import type { Core } from "../core.js";
import type { Host } from "../host-type.js";
import type { ModuleSource } from "../options.js";
import { delay, elapsed } from "../real-time.js";
import type { Loaded } from "./loaded.js";
import type { Roster } from "./roster.js";

/** Loads, replaces and removes modules, one change at a time for each name. */
export interface Changes extends Pick<Host, "load" | "replace" | "paused" | "close"> {
  /** What a use of this tool or module must wait for, if it is being changed. */
  pending(tool: string, behind?: string[]): Promise<unknown> | undefined;
}

const asItIs = ({ source, watchdog }: Loaded): ModuleSource => ({ ...source, keepsTimer: watchdog.staysUp });

export function createChanges(core: Pick<Core, "timing" | "waiters">, roster: Roster): Changes {
  const underWay = new Map<string, Promise<unknown>>();
  let closed = false;
  let pause: Promise<unknown> | undefined;

  /** Without recorded tools, only starting a module tells what they are. */
  async function learnTools({ manifest }: ModuleSource): Promise<void> {
    const loaded = roster.modules.get(manifest.name);
    if (loaded && !loaded.source.tools && !loaded.block) await loaded.supervisor.wake();
  }

  async function swap(name: string, change: Parameters<Host["replace"]>[1]): Promise<void> {
    if (closed) throw new VyreError("closed", "the host is closed. Make a new one");
    const old = roster.modules.get(name);
    await old?.retire(core.timing.callMs);
    let next: ModuleSource | undefined = old && asItIs(old);
    try {
      next = await change();
    } finally {
      roster.put(name, next);
      roster.review();
    }
  }

  const replace: Host["replace"] = async (name, change) => {
    const swapping = Promise.all([underWay.get(name), pause]).then(() => swap(name, change));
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

  async function whileStopped<Value>(work: () => Promise<Value>): Promise<Value> {
    const { callMs, stopMs } = core.timing;
    // Stopping code that waits at the Gate would lose its later steps. It is still, so its data can be read as it is.
    const stoppable = () => [...roster.modules].filter(([name]) => !core.waiters.has(name));
    // All finish before any stops, since one may yet call another.
    const deadline = elapsed() + callMs;
    do await delay(1);
    while (stoppable().some(([, { supervisor }]) => supervisor.busy) && elapsed() < deadline);
    const stopped = stoppable();
    try {
      await Promise.all(stopped.map(([, loaded]) => loaded.retire(stopMs)));
      return await work();
    } finally {
      for (const [name, loaded] of stopped) roster.put(name, asItIs(loaded));
      roster.review();
      await Promise.allSettled(stopped.map(([, { source }]) => learnTools(source)));
    }
  }

  return {
    replace,
    paused(work) {
      const working = Promise.all([pause, ...underWay.values()]).then(() => whileStopped(work));
      const over: Promise<unknown> = working
        .catch(() => {})
        .then(() => {
          if (pause === over) pause = undefined;
        });
      pause = over;
      return over.then(() => working);
    },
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
    pending(tool, behind = []) {
      const [module = ""] = String(tool).split(".", 1);
      // A pause waits for every module's calls, and a change for those of its own module, so they cannot wait for it.
      if (pause && behind.length === 0) return pause.then(() => lastChange(module));
      return behind.includes(module) ? undefined : lastChange(module);
    },
    async close() {
      closed = true;
      await Promise.all([pause, ...underWay.values()]);
      await Promise.all([...roster.modules.values()].map((loaded) => loaded.retire(core.timing.stopMs)));
    },
  };
}
