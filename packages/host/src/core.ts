import type { Answer, Caller, CallWatch, ModuleStatus, ToolInfo } from "@vyre/contract";
import type { Hold } from "@vyre/gate";
import type { HostOptions, Observer, Timing } from "./options.js";
import type { Doubts } from "./outside/doubts.js";
import type { Waiters } from "./outside/waiters.js";
import type { Run } from "./run.js";
import type { Tool } from "./tool.js";

/** One call to a tool. At most one of `asked`, `proposal`, `approval` and `undo` is present. */
export interface Invocation extends CallWatch {
  tool: string;
  input: unknown;
  caller: Caller;
  /** The run that makes the call, when a module does. */
  within?: Run | undefined;
  /** The id of the event whose listener led to it. */
  causedBy?: number | undefined;
  /** The embedding program vouches that the person asked this agent for this very call. */
  asked?: boolean | undefined;
  /** It only redraws a page, so the audit log leaves it out unless it is held. */
  refresh?: boolean | undefined;
  /** A module proposes the act through `ctx.gate.request`, in these words. */
  proposal?: { to?: string | undefined; why?: string | undefined };
  /** The person approved this hold at the entrance `by`. The input is its content, or their edit. */
  approval?: { hold: Hold; by: string };
  /** The person takes back this undo entry. The call is its inverse. */
  undo?: number;
}

/** What `invoke`, the doors and the lifecycle share. */
export interface Core extends Pick<HostOptions, "gate" | "vault" | "services" | "edges" | "unplannedWrites"> {
  timing: Timing;
  observer: Observer;
  waiters: Waiters;
  doubts: Doubts;
  /** @throws `no_such_tool`, saying why. */
  tool(name: string): Tool;
  /** Those that this caller can reach. */
  tools(caller: Caller): ToolInfo[];
  /** What a use of this tool or module must wait for, if it is being changed. `behind` are the modules that wait for it. */
  changing(tool: string, behind?: string[]): Promise<unknown> | undefined;
  statuses(): ModuleStatus[];
  /** The one way into a tool. */
  invoke(call: Invocation): Promise<Answer>;
}
