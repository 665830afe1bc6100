import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ModuleWorkspace } from "@vyre/tablette";
import { failure } from "./failure.js";

function filesUnder(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(root, `${folder}${entry.name}/`) : folder + entry.name,
  );
}

/** A workspace in a folder. A leading slash means that folder, as it means the project in Tablette. */
export function folderWorkspace(root: string, onOpen: (path: string) => void): ModuleWorkspace {
  const listeners = new Set<() => void>();

  function locate(path: string): string {
    if (path.split(/[\\/]/).includes("..")) throw failure("denied", `${path} leaves the workspace. Drop the ".."`);
    return join(root, path);
  }

  return {
    listFiles: async () => (existsSync(root) ? filesUnder(root, "").sort() : []),
    exists: async (path) => existsSync(locate(path)),
    async readFile(path) {
      const file = locate(path);
      if (existsSync(file) && statSync(file).isFile()) return readFileSync(file, "utf8");
      throw failure("not_found", `the workspace has no ${path}. Write it first`);
    },
    async writeFile(path, text) {
      const file = locate(path);
      mkdirSync(root, { recursive: true });
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
      for (const listener of [...listeners]) listener();
    },
    openFile: async (path) => onOpen(path),
    subscribeFiles(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
