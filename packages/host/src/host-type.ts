import type { Answer, Caller, CallWatch, Result, ToolHost, ToolInfo } from "@vyre/contract";
import type { Hold, Proposal } from "@vyre/gate";
import type { ModuleInfo } from "./lifecycle/roster.js";
import type { ModuleSource } from "./options.js";
import type { Report } from "./protocol.js";
import type { ProvidedTool } from "./routing/provided.js";

/** Runs modules and routes calls to them. `call`, `approve` and `undo` answer `{ error }`; the rest throw. */
export interface Host extends ToolHost {
  /** One of `tools()`, by name. */
  tool(name: string): ToolInfo | undefined;
  /** The send plan that would bind a call to this tool now. */
  planOf(tool: string, project?: string): Proposal["plan"];
  /**
   * Routes one call.
   * @param options.asked The embedding program vouches that the person asked this agent for this very call.
   * @param options.refresh The call only redraws a page, so the audit log leaves it out unless it is held.
   */
  call(
    tool: string,
    input: unknown,
    caller: Caller,
    options?: CallWatch & { asked?: boolean; refresh?: boolean },
  ): Promise<Answer>;
  /**
   * Carries out a hold, at most once, and answers its result. An edit replaces the content and is checked first.
   * A refusal before the act, such as a bad edit or a locked vault, leaves the hold waiting. It answers `{ held }` when the
   * tool now waits for another hold.
   */
  approve(id: string, options?: { edit?: unknown; by?: string }): Promise<Answer>;
  /** Turns a hold down. `by` names the person's entrance in the audit log. */
  reject(id: string, options?: { reason?: string; by?: string }): Hold;
  /** Runs the inverse of an undo entry as the person, once. */
  undo(id: number, options?: { by?: string }): Promise<Result>;

  /**
   * Adds modules, or replaces those of the same names. One with recorded `tools` sleeps until it is needed.
   * @throws `start_failed` or `damaged` when one without them does not start. Its `cause` is what `start` threw. It stays listed.
   */
  load(...sources: ModuleSource[]): Promise<void>;
  /** Stops a module, after its calls in flight, and forgets it. */
  unload(name: string): Promise<void>;
  /**
   * Stops a module, runs `change` while nothing has its data open, and loads what that returns: `undefined` removes it.
   * Calls that arrive meanwhile wait. If `change` throws, the module carries on as it was.
   */
  replace(name: string, change: () => Promise<ModuleSource | undefined> | ModuleSource | undefined): Promise<void>;
  /**
   * Runs `work`, such as a backup, at a moment when the modules' data and the events agree. New calls and deliveries
   * wait, those under way finish, and every module stops, but for one whose code waits for the person's approval.
   */
  paused<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Adds a tool that this program implements. Returns its undo. */
  provide(tool: ProvidedTool): () => void;
  /** Every loaded module, by name. */
  modules(): ModuleInfo[];

  /** Starts a module if it sleeps, and gives the timers and listeners that it has going. */
  wake(name: string): Promise<Report>;
  /** Stops a module until it is next needed, and gives what it left going. @throws when `stop` throws or is late. */
  sleep(name: string): Promise<Report | undefined>;
  /** Resolves once the events so far, and those that they cause, have been handled. */
  settled(): Promise<void>;
  /** Stops every module. */
  close(): Promise<void>;
}
