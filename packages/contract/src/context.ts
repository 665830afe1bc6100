import type { Answer } from "./answers.js";
import type * as Door from "./doors.js";
import type { Media, ToolDefinition } from "./tools.js";
import type { Feature } from "./versions.js";

/** A module's only way out. A door used without its declaration throws an error with code `undeclared`. */
export interface ModuleContext {
  /** The module's name, from its manifest. */
  readonly name: string;
  /** The module's version, from its manifest. */
  readonly version: string;
  /** The contract that this Vyre speaks, such as `"1.1"`, and whether it has an addition. */
  readonly api: { readonly version: string; has(feature: Feature | (string & {})): boolean };
  /** Writes to the log that `vyre logs` shows. */
  readonly log: Door.Log;
  /** Registers a tool listed in `does.tools`. */
  tool<const Schema = { type: "object" }>(name: string, definition: ToolDefinition<Schema>): void;
  /** Makes an image, audio or file that a result may hold anywhere. A result has room for 3 MB of them. */
  media(bytes: Uint8Array | ArrayBuffer | string, type: string): Media;
  /** Calls one of the module's own tools, or a tool listed in `needs.tools`. */
  call<Data = unknown>(tool: string, input?: unknown): Promise<Answer<Data>>;
  /** Emits, follows and reads events. */
  readonly events: Door.Events;
  /** The module's own SQLite database. */
  readonly store: Door.Store;
  /** `data` is the only folder that the module may write. */
  readonly paths: { readonly data: string };
  /** Reads, writes and follows the module's settings. */
  readonly settings: Door.Settings;
  /** Calls a vendor's API with a key that the module never sees. */
  readonly vault: Door.Vault;
  /** Calls a tool on a vendor's MCP server. */
  readonly connections: Door.Connections;
  /** Reads from a public host listed in `needs.network`, with GET or HEAD. */
  fetch(url: string | { href: string }, init?: Door.FetchInit): Promise<Door.FetchResponse>;
  /** The standard `fetch`, for the hosts in `needs.network` and those of the module's credentials. */
  readonly http: Door.Http;
  /** Proposes an outward act to the person. */
  readonly gate: Door.Gate;
  /** Writes to the memory that the person and agents search. */
  readonly memory: Door.Memory;
  /** Asks the person's model once. It needs `needs.spend`. */
  ask(prompt: string, options: Door.AskOptions): Promise<Door.AskAnswer>;
  /** Records and checks spend against the daily cap. */
  readonly spend: Door.Spend;
  /** Offers the person a notice. */
  readonly push: Door.Push;
  /** Records how to reverse what a tool just did. */
  readonly undo: Door.Undo;
  /** Lists every module, synchronously. */
  readonly modules: { status(): Door.ModuleStatus[] };
  /** @internal Built in only. */
  readonly config?: never;
  /** @internal Built in only. */
  readonly route?: never;
  /** @internal Built in only. */
  readonly upgrade?: never;
  /** @internal Built in only. */
  readonly provider?: never;
}

/** What `start` may return. */
export interface Started {
  /** Clears every timer and listener, within five seconds. */
  stop?(): unknown;
}

/**
 * The default export of a module's entry file. An idle module is stopped and started again on demand,
 * so state belongs in `ctx.store`.
 */
export interface Module {
  /** Registers the module's tools, within two seconds. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a start that returns nothing must fit
  start(ctx: ModuleContext): Started | void | Promise<Started | void>;
}
