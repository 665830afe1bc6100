import os from "node:os";

/** Set by the programs that raise the wall. */
const LAUNCHER_VARIABLES = ["PWD", "OLDPWD", "SHLVL", "_"];

/** Hides the traces of the wall from ordinary code. */
export function patchProcess(): void {
  for (const name of LAUNCHER_VARIABLES) delete process.env[name];
  // The real one asks the kernel through a socket, and would throw.
  os.networkInterfaces = () => ({});
  try {
    process.memoryUsage.rss();
  } catch {
    // There is no /proc inside, so the peak stands in for the current size.
    const rss = () => process.resourceUsage().maxRSS * 1024;
    const memoryUsage = (): NodeJS.MemoryUsage => {
      const heap = process.getBuiltinModule("node:v8").getHeapStatistics();
      const { total_heap_size: heapTotal, used_heap_size: heapUsed, external_memory: external } = heap;
      return { rss: rss(), heapTotal, heapUsed, external, arrayBuffers: external };
    };
    process.memoryUsage = Object.assign(memoryUsage, { rss });
  }
}
