import type { Failure, ModuleStatus, Result, Role, ToolRecord } from "@vyre/contract";
import type { Gate } from "@vyre/gate";
import type { Write } from "@vyre/plans";
import type { Services } from "@vyre/services";
import type { Vault } from "@vyre/vault";
import type { Driver, Placement } from "./driver.js";

/** The person's model, behind `ctx.ask`. */
export interface Model {
  /** The most that this prompt could cost when the module names no `maxUsd`. */
  quote(prompt: string): number;
  /** Costs at most `maxUsd`. A failure costs its own `usd`. With none, `outcome_unknown` costs `maxUsd`, and any other nothing. */
  ask(
    prompt: string,
    options: { maxUsd: number; purpose: string },
  ): Promise<{ text: string; usd: number; estimated?: boolean }>;
}

/** A vendor's MCP server, behind `ctx.connections`. */
export interface Connection {
  /** Whether the vendor or the person has marked the tool as a read. */
  isRead(tool: string): Promise<boolean>;
  /** A lost reply is the code `outcome_unknown`. */
  call(tool: string, input: Record<string, unknown>): Promise<Result>;
}

/** The outside world. The daemon passes the real one, the harness recording fakes. */
export interface Edges {
  /** Makes one HTTP hop: the last stage of the way out. `credential` is the id of the key that the request carries. */
  transport(
    request: Request,
    use: { module: string; credential?: string | undefined; read: boolean },
  ): Promise<Response>;
  /** `undefined` while the person has set no model. */
  model?(): Model | undefined;
  /** `undefined` while the person has no connection to this provider. */
  connection?(provider: string): Connection | undefined;
}

/** The host's times, in milliseconds. */
export interface Timing {
  /** For a process to come up and import the entry file. @defaultValue 15 s */
  loadMs: number;
  /** @defaultValue 2 s */
  startMs: number;
  /** @defaultValue 5 s */
  stopMs: number;
  /** @defaultValue 60 s */
  callMs: number;
  /** With nothing to do for this long, a module is stopped until it is next needed. @defaultValue 5 min */
  idleMs: number;
}

/** One use of a door. `door` is its path under `ctx`, such as `events.emit`. Every request uses `http`. */
export interface DoorUse {
  module: string;
  door: string;
  args: Record<string, unknown>;
}

/** What the embedding program may watch. */
export interface Observer {
  /** A module used a door that it declares. Called before the door acts. */
  onDoor?(use: DoorUse): void;
  /** A door refused a module before acting, as with `undeclared`. */
  onRefusal?(use: DoorUse, failure: Failure): void;
  /** A cleared run of this tool made a write, and had this answer. */
  onWrite?(tool: string, write: Write, answer: unknown): void;
  /** A module was seen to keep a timer, or no longer to. Store it, and pass it back as `keepsTimer`. */
  onKeepsTimer?(module: string, keepsTimer: boolean): void;
  /** A failure that has no caller to tell, such as a full disk while delivering events. */
  onError?(error: unknown): void;
}

/** The options of `createHost`. The host closes none of what it is given. */
export interface HostOptions {
  gate: Gate;
  vault: Vault;
  services: Services;
  edges: Edges;
  timing?: Partial<Timing>;
  /** Stands in for the `modules.roles` setting. */
  roles?: Role[];
  /** Modules that run elsewhere. They meet `requires` and show in `ctx.modules.status()`. */
  peers?: ModuleStatus[];
  observer?: Observer;
  /** For a test harness: how many writes a cleared run may make when its tool has no send plan. @defaultValue 0 */
  unplannedWrites?: number;
}

/** A module, and how to run it. */
export interface ModuleSource extends Placement {
  /** Its driver: `sandboxed(...)`, or `inProcess()` in a test. Throwing the code `invalid` marks the module so. */
  launch: Driver;
  /** Its tools as recorded at install. They stand whatever `start` registers. Without them, `load` starts it. */
  tools?: ToolRecord[];
  /** Those of `tools` that its driver withheld when it last ran. */
  withheld?: string[];
  /** It keeps a timer, so it starts as soon as it is loaded. */
  keepsTimer?: boolean;
  /** Its outward tools also act where no request of theirs is seen, as a remote server's do. A lost answer is then `unknown`. */
  actsUnseen?: boolean;
  /** Names its code. Each hold carries it. */
  hash?: string;
  /** It is listed in this state, for this reason, and does not run. */
  blocked?: { state: "off" | "invalid"; reason: string };
}
