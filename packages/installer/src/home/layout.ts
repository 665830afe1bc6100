import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";

/** The name of a code folder or a snapshot. Nothing named otherwise is ever swept. */
export const OURS = /^[0-9a-f]{32}$/;

export const newId = (): string => randomUUID().replaceAll("-", "");

/** Where the installer keeps things in a home. */
export function layoutOf(folder: string) {
  const home = resolve(folder);
  const under =
    (top: string) =>
    (...names: string[]) =>
      join(home, top, ...names);
  const [modules, scratch] = [under("modules"), under("scratch")];
  return {
    home,
    lock: join(home, "modules.lock.json"),
    modules,
    code: (name: string, hash: string) => modules(name, hash.slice(0, 32)),
    data: under("data"),
    /** Each module's data as it was before its last update. */
    snapshots: under("snapshots"),
    /** Data that a rollback set aside. Only the person removes it. */
    kept: under("kept"),
    /** Work in progress. It is in the home so that a rename can finish it. */
    scratch,
    async newScratch(): Promise<string> {
      const path = scratch(newId());
      await mkdir(path, { recursive: true, mode: 0o700 });
      return path;
    },
  };
}

export type Layout = ReturnType<typeof layoutOf>;
