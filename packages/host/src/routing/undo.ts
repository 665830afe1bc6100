import { type Caller, type Result, VyreError } from "@vyre/contract";
import { metaFor } from "../caller.js";
import type { Core } from "../core.js";
import { enterTool } from "./enter.js";
import { checkInput, checkReach } from "./reach.js";
import { admit } from "./router.js";

/** Runs the inverse that a module recorded, once. An entry whose inverse could not begin stays ready. */
export async function undo(core: Core, id: number, caller: Caller): Promise<Result> {
  const entry = core.services.undo.get(id);
  if (!entry) throw new VyreError("not_found", `there is no undo entry ${id}. List them with: vyre undo list`);
  const tool = core.tool(entry.inverse.tool);
  if (tool.info.outward) {
    throw new VyreError("denied", `${tool.info.name} now acts outside, so it cannot undo anything. Call it yourself`);
  }
  checkReach(tool, caller);
  const input = admit(core, entry.inverse.input);
  checkInput(tool, input);
  const enter = await tool.ready();

  core.services.undo.claim(id);
  const meta = metaFor(caller, false);
  const { result, unknown } = await enterTool(core, {
    tool,
    enter,
    input,
    meta,
    run: { origin: meta.caller, depth: 0, scope: {} },
  });
  core.services.undo.settle(id, unknown ? "unknown" : result.error ? "failed" : "done");
  return result;
}
