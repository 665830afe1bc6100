import type { Stop } from "../exit.js";
import { inUnits, type SandboxLimits } from "../limits.js";
import { folderBytes } from "./folder.js";
import { cpuTime, deletedOpenBytes, HAS_PROC, memoryOf, offerToOomKiller } from "./process.js";

const MEMORY_EVERY_MS = HAS_PROC ? 100 : 1000;
const DISK_EVERY_MS = 500;
/** The folder of a child that seems idle is still measured on every so many turns. */
const IDLE_TURNS = 60;
/** A slow check rests for this many times as long as it took, up to a limit. */
const REST_FACTOR = 10;
const LONGEST_REST_MS = 10_000;

function repeat(everyMs: number, check: () => Promise<void>): () => void {
  let isActive = true;
  const turn = async () => {
    const start = performance.now();
    await check();
    const rest = Math.min(REST_FACTOR * (performance.now() - start), LONGEST_REST_MS);
    if (isActive) timer = setTimeout(turn, Math.max(everyMs, rest)).unref();
  };
  let timer = setTimeout(turn, everyMs).unref();
  return () => {
    isActive = false;
    clearTimeout(timer);
  };
}

/** Stops the child if its folder, with `hiddenBytes` that no listing shows, is over the limit or cannot be measured. */
export async function checkFolder(folder: string, limit: number, stop: Stop, hiddenBytes = 0): Promise<void> {
  try {
    if ((await folderBytes(folder, limit)) + hiddenBytes <= limit) return;
    const cure = `It starts again once you have moved or deleted some of ${folder}`;
    stop("disk", `its data is over the limit of ${inUnits(limit)}. ${cure}`);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    stop("disk", `its data cannot be measured (${code === "limit" ? message : code}). Look into ${folder}`);
  }
}

/** Watches a child's memory and folder from outside, where it cannot interfere. Returns the way to stop watching. */
export function watchUsage(pid: number, folder: string, limits: SandboxLimits, stop: Stop): () => void {
  const { memoryBytes, dataBytes } = limits;
  offerToOomKiller(pid);
  const endMemory = repeat(MEMORY_EVERY_MS, async () => {
    if ((await memoryOf(pid)) <= memoryBytes) return;
    stop("memory", `it used more than the limit of ${inUnits(memoryBytes)} of memory. Keep less in memory`);
  });

  let measuredAt: string | undefined;
  let turns = 0;
  const endDisk = repeat(DISK_EVERY_MS, async () => {
    const cpu = cpuTime(pid);
    if (cpu !== undefined && cpu === measuredAt && ++turns % IDLE_TURNS !== 0) return;
    measuredAt = cpu;
    await checkFolder(folder, dataBytes, stop, await deletedOpenBytes(pid));
  });

  return () => {
    endMemory();
    endDisk();
  };
}
