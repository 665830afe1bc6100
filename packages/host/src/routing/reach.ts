import { type Caller, VyreError, visible } from "@vyre/contract";
import type { Tool } from "../tool.js";

export const noSuchTool = (name: string, why = "List the tools with: vyre tools"): VyreError =>
  new VyreError("no_such_tool", `there is no tool ${visible(String(name).slice(0, 100))}. ${why}`);

/** The code with which a tool's reach turns this kind of caller away, if it does. Asks come after this. */
export function barred({ info: { reach }, builtIn }: Tool, { who }: Caller): string | undefined {
  if (who === "module" && (reach === "modules" || builtIn)) return "not_declared";
  // A tool that a caller can never reach answers as a missing one does.
  if ((reach === "hook") !== (who === "hook") || reach === "modules") return "no_such_tool";
  return reach === "asked" && who === "module" ? "denied" : undefined;
}

export function checkReach(tool: Tool, caller: Caller): void {
  const code = barred(tool, caller);
  const { name } = tool.info;
  if (code === "no_such_tool") throw noSuchTool(name);
  if (code === "not_declared") throw new VyreError(code, `${name} is for Vyre's own modules. Use another tool`);
  if (code) throw new VyreError(code, `${name} runs only when the person asks, so no module may call it`);
}

export function checkInput({ validate }: Tool, input: unknown): void {
  const problems = validate(input);
  if (problems.length > 0) throw new VyreError("bad_input", problems.join("; "));
}
