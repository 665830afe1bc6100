import { execFile, execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { availableParallelism, loadavg } from "node:os";
import { performance } from "node:perf_hooks";

export const HAS_PROC = process.platform === "linux";

function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return "";
  }
}

/** The fields after the process's name, which it can set to anything. */
function statFields(pid: number): string[] {
  const line = procFile(pid, "stat");
  return line.slice(line.lastIndexOf(")") + 2).split(" ");
}

/** When a process started, which tells it from a later one with the same id. `undefined` once it has ended. */
export function startTime(pid: number): string | undefined {
  if (HAS_PROC) {
    const fields = statFields(pid);
    return fields[0] === "Z" ? undefined : fields[19];
  }
  try {
    return execFileSync("/bin/ps", ["-o", "lstart=", "-p", String(pid)], { encoding: "utf8", env: {} }).trim();
  } catch {
    return undefined;
  }
}

let [guessed, guessedAt] = [0, 0];

/** Changes whenever the process has done some work. `undefined` where that cannot be told cheaply. */
export function cpuTime(pid: number): string | undefined {
  return HAS_PROC ? statFields(pid).slice(11, 13).join() : undefined;
}

/**
 * A clock that runs while a child is kept from its work by a busy machine: while it or this process is ready to run and
 * has no processor, and while this process, which it may be waiting for, is at work. Where the system does not count
 * the first, it is the share of all time that the load leaves a process waiting.
 */
export function starvedMs(pid: number | undefined): number {
  const waited = (of: number): number => Number(procFile(of, "schedstat").split(" ")[1]) / 1e6;
  const own = waited(process.pid);
  const { active } = performance.eventLoopUtilization();
  if (!Number.isNaN(own)) return active + own + ((pid && waited(pid)) || 0);
  const share = Math.max(1 - availableParallelism() / (loadavg()[0] ?? 0), 0);
  [guessed, guessedAt] = [guessed + share * (performance.now() - guessedAt), performance.now()];
  return active + guessed;
}

/** Resident and swapped bytes, or 0 once it has ended. */
export async function memoryOf(pid: number): Promise<number> {
  if (!HAS_PROC) {
    return new Promise((resolve) => {
      execFile("/bin/ps", ["-o", "rss=", "-p", String(pid)], (_, output) => resolve(Number(output) * 1024));
    });
  }
  const sizes = procFile(pid, "status").matchAll(/^Vm(?:RSS|Swap):\s+(\d+)/gm);
  return [...sizes].reduce((sum, [, kilobytes]) => sum + Number(kilobytes) * 1024, 0);
}

/** A deleted file takes space for as long as it is open, and no listing shows it. */
export async function deletedOpenBytes(pid: number): Promise<number> {
  const folder = `/proc/${pid}/fd`;
  const sizes = new Map<number, number>();
  for (const name of HAS_PROC ? await readdir(folder).catch(() => []) : []) {
    const file = await stat(`${folder}/${name}`).catch(() => undefined);
    if (file?.isFile() && file.nlink === 0) sizes.set(file.ino, file.size);
  }
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

/** Should the machine run out of memory between two of our looks, the kernel ends this process before any other. */
export function offerToOomKiller(pid: number): void {
  try {
    if (HAS_PROC) writeFileSync(`/proc/${pid}/oom_score_adj`, "1000");
  } catch {
    // It has ended, or /proc is read-only. The limit is watched all the same.
  }
}
