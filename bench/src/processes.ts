import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";

/** Runs Node to its end, and rejects unless it exits with 0. */
export const runNode = (args: string[], env: Record<string, string>) =>
  promisify(execFile)(process.execPath, args, { env });

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    // It has ended.
    return "";
  }
}

/** The processes, and all that descend from them. */
function withDescendants(roots: number[]): number[] {
  const all = readdirSync("/proc").map(Number).filter(Number.isInteger);
  const parents = all.map((pid) => ({ pid, parent: Number(/^PPid:\s+(\d+)/m.exec(read(pid, "status"))?.[1]) }));
  const found = new Set(roots);
  for (const ancestor of found) for (const { pid, parent } of parents) if (parent === ancestor) found.add(pid);
  return [...found];
}

/** The proportional set size (PSS) of whole process trees, swap included, in MB. Linux only. */
export function memoryOf(roots: number[]): number {
  const sizes = withDescendants(roots).flatMap((pid) => [
    ...read(pid, "smaps_rollup").matchAll(/^(?:Swap)?Pss:\s+(\d+) kB/gm),
  ]);
  return sizes.reduce((sum, [, kilobytes]) => sum + Number(kilobytes), 0) / 1024;
}
