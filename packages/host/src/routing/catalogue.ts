import { type Caller, type ToolInfo, VyreError } from "@vyre/contract";
import type { Loaded } from "../lifecycle/loaded.js";
import type { Tool } from "../tool.js";
import { type ProvidedTool, providedTool } from "./provided.js";
import { barred, noSuchTool } from "./reach.js";

/** Every tool that can be called now: those of modules that may run, and those that the host provides. */
export function createCatalogue(modules: ReadonlyMap<string, Loaded>) {
  const provided = new Map<string, Tool>();
  const listeners = new Set<() => void>();
  let announcing = false;

  /** Tells the listeners, once for a run of changes. */
  function changed(): void {
    if (announcing || listeners.size === 0) return;
    announcing = true;
    queueMicrotask(() => {
      announcing = false;
      for (const listener of [...listeners])
        Promise.resolve()
          .then(listener)
          .catch(() => {});
    });
  }

  const moduleOf = (name: string): string => (typeof name === "string" ? name.slice(0, name.indexOf(".")) : "");

  function get(name: string): Tool | undefined {
    const loaded = modules.get(moduleOf(name));
    return loaded?.block ? undefined : (loaded?.tools.get(name) ?? provided.get(name));
  }

  return {
    get,
    /** @throws `no_such_tool`, saying why. */
    find(name: string): Tool {
      const tool = get(name);
      if (tool) return tool;
      const block = modules.get(moduleOf(name))?.block;
      throw noSuchTool(name, block && `${moduleOf(name)} is not running: ${block.reason}`);
    },
    list: (caller?: Caller): ToolInfo[] =>
      [...modules.values()]
        .flatMap(({ block, tools, withheld }) =>
          block ? [] : [...tools.values()].filter(({ info }) => !withheld.has(info.name)),
        )
        .concat([...provided.values()])
        .filter((tool) => !caller || !barred(tool, caller))
        .map(({ info }) => info),
    provide(given: ProvidedTool): () => void {
      if (provided.has(given.name))
        throw new VyreError("bad_input", `${given.name} is already provided. Pick another name`);
      const tool = providedTool(given);
      provided.set(given.name, tool);
      changed();
      return () => {
        if (provided.get(given.name) === tool && provided.delete(given.name)) changed();
      };
    },
    changed,
    onChange(listener: () => void): () => void {
      const own = (): void => listener();
      listeners.add(own);
      return () => void listeners.delete(own);
    },
  };
}
