import type { Answer, CallWatch, Manifest, ModuleContext, Result, VyreEvent, Who } from "@vyre/contract";
import type { RigOptions } from "../rig.js";
import type { Records } from "./records.js";
import type { HoldRecord } from "./rows.js";

/** The options of `createTestContext`. */
export interface TestContextOptions extends RigOptions {
  /** Keeps the module's data here, to start over it again. Without it, a temporary folder that `stop` removes. */
  home?: string | URL;
}

/** The options of `testModule`. */
export interface TestModuleOptions extends TestContextOptions {
  /** Runs the module in a walled process of its own, as it runs once it is added. There is then no `ctx`. */
  sandbox?: boolean;
}

/** Who makes a call, and how they follow it. */
export interface CallOptions extends CallWatch {
  /** `slot` is the person's tap on a control that a module drew. @defaultValue `"person"` */
  who?: Who | "slot";
  /** The person asked the agent for this very call. */
  asked?: boolean;
  /** The agent's name. @defaultValue `"kit"` */
  agent?: string;
  /** The calling module's name. @defaultValue `"juno"` */
  module?: string;
  project?: string;
  thread?: string;
}

/** A running module, and the person and agents around it. */
export interface Harness extends Records, AsyncDisposable {
  /** The module's own `ctx`. @throws under `sandbox`, where it lives in another process. */
  readonly ctx: ModuleContext;
  readonly home: string;
  readonly manifest: Manifest;
  /** Routes a call as Vyre does. It resolves after the listeners that the call caused have run. */
  call<Data = unknown>(tool: string, input?: unknown, options?: CallOptions): Promise<Answer<Data>>;
  /** Approves a hold as the person, with `content` as their edit. An unknown or decided id answers `not_found`. */
  approve<Data = unknown>(id: string, content?: unknown): Promise<Result<Data>>;
  /** Turns a hold down as the person. An unknown or decided id answers `not_found`. */
  reject(id: string, reason?: string): Promise<Result<HoldRecord>>;
  /** Sends an event from elsewhere, and resolves after its listeners have run. */
  deliver(type: string, payload?: object, scope?: { project?: string; thread?: string }): Promise<VyreEvent>;
  /** Calls the module's `stop` and removes what the harness made. It rejects if `stop` threw. Twice is harmless. */
  stop(): Promise<void>;
}
