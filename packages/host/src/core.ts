import type { Answer, Caller, ModuleStatus } from "@vyre/contract";
import type { HostOptions, Observer, Timing } from "./options.js";
import type { Run, Tool } from "./tool.js";

/** What the router, the doors and the lifecycle share. */
export interface Core extends Pick<HostOptions, "gate" | "vault" | "services" | "edges"> {
  timing: Timing;
  observer: Observer;
  /** @throws `no_such_tool`, saying why. */
  tool(name: string): Tool;
  statuses(): ModuleStatus[];
  /** The one way into a tool. `within` is the run that makes the call, when a module does. */
  call(
    tool: string,
    input: unknown,
    caller: Caller,
    how?: { asked?: boolean; within?: Run | undefined },
  ): Promise<Answer>;
}
