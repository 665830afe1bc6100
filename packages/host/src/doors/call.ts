import { type Caller, LIMITS } from "@vyre/contract";
import { finding } from "@vyre/manifest";
import { defineDoor, refusal, TEXT, type Visit } from "./door.js";

/** The module as a caller, in the project and thread of the call that it is serving. */
export const asCaller = ({ source, run }: Pick<Visit, "source" | "run">): Caller => ({
  who: "module",
  name: source.manifest.name,
  ...run?.scope,
});

const TOO_DEEP = `ctx.call is nested past the limit of ${LIMITS.callDepth}. Look for tools that call each other`;

export const call = defineDoor({
  args: { type: "object", required: ["tool"], properties: { tool: TEXT, input: {} } },
  admit(visit, { tool, input }) {
    const { core, source, run } = visit;
    const { name, needs } = source.manifest;
    if (!tool.startsWith(`${name}.`) && !needs?.tools?.includes(tool))
      throw refusal(finding("undeclared-call", { tool }));
    return () =>
      run && run.depth >= LIMITS.callDepth
        ? { error: { code: "limit", message: TOO_DEEP } }
        : core.invoke({
            tool,
            input,
            caller: asCaller(visit),
            within: run,
            signal: run?.cancel,
            causedBy: core.services.events.cause(),
          });
  },
});
