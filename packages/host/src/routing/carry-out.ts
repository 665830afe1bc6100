import { type Meta, type Result, toFailure } from "@vyre/contract";
import type { Core } from "../core.js";
import type { Enter, Tool } from "../tool.js";
import { auditHold } from "./audit.js";

/** What came of an act: its result, and whether it may or may not have happened. */
export interface Ending {
  result: Result;
  unknown: boolean;
}

/** One entry into a tool that is awake, with input that fits. */
interface Entry {
  tool: Tool;
  enter: Enter;
  input: unknown;
  meta: Meta;
  run: Parameters<Enter>[2];
  /** The approved hold that this run carries out. */
  hold: string | undefined;
}

/** Runs a tool. An outward one gets clearance for one write, which dies with the run. */
export async function enterTool(core: Core, { tool, enter, input, meta, run, hold }: Entry): Promise<Ending> {
  const { module, outward } = tool.info;
  if (outward) run.clearance = core.gate.clearance.issue({ module, outward, hold });
  if (outward) run.sending = [];
  let ending: Ending;
  try {
    ending = { result: await enter(input, meta, run), unknown: false };
  } catch (thrown) {
    const error = toFailure(thrown);
    if (outward) error.message += ". It may or may not have acted: check there before trying again";
    ending = { result: { error }, unknown: true };
  }
  if (run.sending) await Promise.all(run.sending);
  if (run.clearance) core.gate.clearance.end(run.clearance);
  // The module may have swallowed the write's error, or not waited for it.
  if (run.write && (await run.write)) ending.unknown = true;
  return ending;
}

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
