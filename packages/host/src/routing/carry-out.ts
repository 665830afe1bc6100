import type { Caller, Result } from "@vyre/contract";
import type { Cover } from "@vyre/gate";
import type { Core } from "../core.js";
import { auditHold } from "./audit.js";
import { type Ending, type Entry, enterTool } from "./enter.js";
import { actOf, askedBy } from "./hold.js";

/** Claims a hold, performs its act, and records what came of it. `by` names the person's entrance, or their ask. */
export async function carryOut(
  core: Core,
  id: string,
  { edit, by }: { edit?: unknown; by: string },
  perform: () => Promise<Ending>,
): Promise<Result> {
  core.gate.holds.claim(id, edit);
  auditHold(core, id, "approved", by);
  const { result, unknown } = await perform();
  try {
    core.gate.holds.settle(id, unknown ? "unknown" : result.error ? "failed" : "done", result);
  } catch (error) {
    // The act has happened, so its result is still the answer. The hold reads `unknown` after the next start.
    core.observer.onError?.(error);
  }
  return result;
}

/** Runs a call that an ask let through. If the same call already waits, this is that hold's run, and not a second act. */
export async function enterCovered(core: Core, entry: Entry, caller: Caller, cover: Cover): Promise<Result> {
  const hold = core.gate.holds.waitingFor({ ...askedBy(caller), ...actOf(entry.tool, entry.input) })?.id;
  if (!hold) return (await enterTool(core, entry)).result;
  return carryOut(core, hold, { by: cover.id }, () => enterTool(core, { ...entry, hold }));
}
