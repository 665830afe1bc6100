import type { Context } from "../kernel/context.js";
import type { Call, Result } from "./calls.js";

/**
 * Runs the calls of one message. Neighbouring `parallel` calls run together; any other call runs alone.
 * Results keep call order, and one call's error does not stop the others.
 * After `signal` aborts, calls that have not started get `cancelled before execution`.
 *
 * @example
 * const results = await runCalls(ctx, message.calls, { signal });
 */
export async function runCalls(
  ctx: Context,
  calls: readonly Call[],
  { signal }: { signal?: AbortSignal } = {},
): Promise<Result[]> {
  const tools = ctx.get("tools");
  const isParallel = (call?: Call): boolean => !!call && tools.find(call.name)?.concurrency === "parallel";
  const runs: Result[][] = [];
  for (let start = 0, end = 1; start < calls.length; start = end++) {
    // Each run is cut when its turn comes, since an earlier call may have changed the tools.
    if (isParallel(calls[start])) while (isParallel(calls[end])) end++;
    runs.push(await Promise.all(calls.slice(start, end).map((call) => tools.execute(call, { signal }))));
  }
  return runs.flat();
}
