import { type Meta, type Result, toFailure } from "@vyre/contract";
import type { Core } from "../core.js";
import type { Enter, Run, Tool } from "../tool.js";

/** What came of an act: its result, and whether it may or may not have happened. */
export interface Ending {
  result: Result;
  unknown: boolean;
}

/** One entry into a tool that is awake, with input that fits. */
export interface Entry {
  tool: Tool;
  enter: Enter;
  input: unknown;
  meta: Meta;
  run: Run;
  /** The approved hold that this run carries out. */
  hold?: string;
}

/** Runs a tool. An outward one gets clearance for one write, which dies with the run. */
export async function enterTool(core: Core, { tool, enter, input, meta, run, hold }: Entry): Promise<Ending> {
  const { module, outward } = tool.info;
  if (outward) run.clearance = core.gate.clearance.issue({ module, outward, hold });
  let ending: Ending;
  try {
    ending = { result: await enter(input, meta, run), unknown: false };
  } catch (thrown) {
    const error = toFailure(thrown);
    if (outward) error.message += ". It may or may not have acted: check there before trying again";
    ending = { result: { error }, unknown: true };
  }
  if (run.clearance) core.gate.clearance.end(run.clearance);
  // The module may have swallowed the write's error, or not waited for it.
  if (run.write && (await run.write)) ending.unknown = true;
  return ending;
}
