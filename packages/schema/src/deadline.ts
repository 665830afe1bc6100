import { type Context, createContext, Script } from "node:vm";

const ATTEMPTS = 5;
/** Other threads can use this much while the work waits for a processor, so less proves nothing against it. */
const NOISE_MS = 40;

/** This thread's own time where Node can tell it, so that V8's compiler and collector threads are not held against it. */
const cpuUsage = (process as { threadCpuUsage?: typeof process.cpuUsage }).threadCpuUsage ?? process.cpuUsage;

/** The processor time used so far, which unlike the clock stands still while a busy machine runs something else. */
export function cpuMs(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

let runner: { script: Script; context: Context } | undefined;

/**
 * Runs synchronous work, and gives `undefined` if it takes longer than `ms` or overflows the stack.
 * A vm timeout is the one thing that can interrupt a regular expression. The context isolates nothing.
 */
export function withDeadline<Value>(ms: number, work: () => Value): Value | undefined {
  runner ??= { script: new Script("work()"), context: createContext() };
  const { script, context } = runner;
  const started = cpuMs();
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    context.work = work;
    try {
      return script.runInContext(context, { timeout: ms });
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    } finally {
      context.work = undefined;
    }
    // The timeout is by the clock. On a busy machine the work may hardly have run, and deserves another turn.
    if (cpuMs() - started > Math.max(ms * 0.75, NOISE_MS)) break;
  }
  return undefined;
}
