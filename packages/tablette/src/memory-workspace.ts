import { TabletteError } from "./errors.js";
import type { ModuleWorkspace } from "./types.js";

/** A workspace for tests, which also remembers what was opened. */
export interface MemoryWorkspace extends ModuleWorkspace {
  readonly opened: string[];
}

const normalize = (path: string): string =>
  path
    .split("/")
    .filter((part) => part !== "" && part !== ".")
    .join("/");

/** A workspace held in memory. `/a.txt`, `./a.txt` and `a.txt` are one file. */
export function createMemoryWorkspace(initial: Record<string, string> = {}): MemoryWorkspace {
  const files = new Map(Object.entries(initial).map(([path, text]) => [normalize(path), text]));
  const listeners = new Set<() => void>();
  const opened: string[] = [];
  return {
    opened,
    listFiles: async () => [...files.keys()].sort(),
    exists: async (path) => files.has(normalize(path)),
    async readFile(path) {
      const text = files.get(normalize(path));
      if (text === undefined) throw new TabletteError("not_found", `the workspace has no ${path}. Write it first`);
      return text;
    },
    async writeFile(path, text) {
      files.set(normalize(path), text);
      for (const listener of [...listeners]) listener();
    },
    async openFile(path) {
      opened.push(normalize(path));
    },
    subscribeFiles(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
