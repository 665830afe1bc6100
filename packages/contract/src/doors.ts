import type { Answer, Failure, Held } from "./answers.js";
import type { Changes, Database, Row, SqlInput } from "./database.js";
import type { Outward } from "./manifest.js";

/** Writes one line to the module's log. */
export type LogLine = (message: string, extra?: unknown) => void;

/** `ctx.log`. Calling it is the same as `ctx.log.info`. */
export interface Log extends LogLine {
  /** Logs a detail, which `vyre logs --level info` leaves out. */
  debug(message: string, extra?: unknown): void;
  /** Logs what happened. `ctx.log(...)` does the same. */
  info(message: string, extra?: unknown): void;
  /** Logs something doubtful. */
  warn(message: string, extra?: unknown): void;
  /** Logs a failure. It does not fail the call. */
  error(message: string, extra?: unknown): void;
}

/** One entry of the event log. */
export interface VyreEvent<Payload = Record<string, unknown>> {
  id: number;
  /** `noun.verb`. */
  type: string;
  /** The module or service that emitted it. */
  source: string;
  /** Milliseconds since the epoch. */
  at: number;
  project: string | null;
  thread: string | null;
  payload: Payload;
}

/** `ctx.events`. Every member is synchronous. */
export interface Events {
  /** Emits a type listed in `watches.emits`. Every module can read it, so carry ids and not a person's words. */
  emit(type: string, payload?: object, scope?: { project?: string; thread?: string }): VyreEvent;
  /** Subscribes to a pattern listed in `watches.on`. Returns the unsubscribe to call in `stop`. */
  on(pattern: string, listener: (event: VyreEvent) => unknown): () => void;
  /** Reads what the module emits or watches, after `id`. `limit` is 200 by default. */
  since(id: number, filter?: { type?: string; project?: string; limit?: number }): VyreEvent[];
  /** The id of the newest event, or 0. */
  latestId(): number;
}

/** `ctx.store`: the module's own SQLite database. */
export interface Store {
  /** The module's own SQLite database, which is synchronous. */
  readonly db: Database;
  /**
   * Runs the steps that have not run yet, each in one transaction. An edited or removed step is refused.
   * Tables start with the module's name, dashes as underscores, and an underscore.
   */
  migrate(steps: readonly string[]): void;
  /** Runs one statement that changes the database, with values for its placeholders. */
  exec(sql: string, parameters?: SqlInput[] | Record<string, SqlInput>): Promise<Changes>;
  /** Runs one statement, and answers its rows. */
  query<R = Row>(sql: string, parameters?: SqlInput[] | Record<string, SqlInput>): Promise<R[]>;
}

/** `ctx.settings`: the keys that the manifest declares. */
export interface Settings {
  /** The value of a declared setting, or its default. With `project`, the value for that project comes first. */
  get<Value = unknown>(key: string, scope?: { project?: string }): Promise<Value>;
  /** Checks the value and stores it. A key with `confirm` or `security` is `denied`. */
  set(key: string, value: unknown, scope?: { project?: string }): Promise<void>;
  /** Calls the listener after each change. Returns the unsubscribe to call in `stop`. */
  on<Value = unknown>(key: string, listener: (value: Value, change: { key: string }) => unknown): () => void;
}

/** A call to a vendor's API. Anything but GET, HEAD and a GraphQL query is a write. */
export interface VaultRequest {
  /** @defaultValue `"GET"` */
  method?: string;
  url: string;
  headers?: Record<string, string> | Iterable<readonly string[]>;
  query?: Record<string, string | number | boolean>;
  /** Any body that `fetch` takes. A plain value goes as JSON, or as a form when the content type says so. */
  body?: unknown;
}

/** The vendor's answer, with secrets removed. By its content type, `body` is parsed JSON, text or a `Uint8Array`. */
export interface VaultResponse<Body = unknown> {
  status: number;
  headers: Record<string, string>;
  body: Body;
}

/** `ctx.vault`. */
export interface Vault {
  /** Sends a request with a credential from `needs.credentials` attached. A write is held unless the run is cleared. */
  request<Body = unknown>(id: string, request: VaultRequest): Promise<VaultResponse<Body> | Held>;
  /** The string to give an SDK in place of a key. Vyre swaps it on the key's own hosts, where the key belongs. */
  placeholder(id: string): string;
  /** @internal Built in only. */
  fetch?: never;
}

/** `ctx.http`. */
export interface Http {
  /** The standard `fetch`. A write passes the Gate, and `json()` gives an integer beyond 2^53 as a string. */
  fetch: typeof globalThis extends { fetch: infer Fetch } ? Fetch : (input: string, init?: object) => Promise<unknown>;
}

/** `ctx.connections`. */
export interface Connections {
  /** Calls a tool of a provider in `needs.connections`. It is a write unless the vendor or the person marks it a read. */
  call<Data = unknown>(provider: string, tool: string, input?: object): Promise<Answer<Data>>;
}

/** The options of `ctx.fetch`. It only reads, so there is no body. */
export interface FetchInit {
  method?: "GET" | "HEAD";
  headers?: Record<string, string>;
}

/** What `ctx.fetch` answers. Header names are lowercase. */
export interface FetchResponse {
  status: number;
  headers: Record<string, string>;
  bytes(): Promise<Uint8Array>;
  text(): Promise<string>;
  json<Body = unknown>(): Promise<Body>;
}

/** An outward act that a module proposes through an installed outward tool. */
export interface GateRequest {
  kind: Outward;
  /** The outward tool. */
  via: string;
  /** Its input. */
  content: object;
  /** Shown on the card as the module's own words. */
  to?: string;
  /** Shown on the card as the module's own words. */
  why?: string;
}

/** `ctx.gate`. It needs `gate.request` in `needs.tools`. */
export interface Gate {
  /** Answers `{ sent }` when one of the person's asks covers the call, and `{ held }` otherwise. */
  request(request: GateRequest): Promise<Held | { sent: unknown }>;
}

/** Something for Vyre to remember. */
export interface MemoryInput {
  /** A kind listed in `teaches.memory`. */
  kind: string;
  text: string;
  project?: string;
  subject?: string;
  /** Writing the same reference again keeps one row. */
  source_ref?: string;
}

/** `ctx.memory`. */
export interface Memory {
  /** Writes a row of a kind in `teaches.memory`, which the person and agents can search. */
  write(input: MemoryInput): Promise<{ data: { id: number } }>;
  /** @deprecated Use `write`. */
  teach(kind: string, fact: string | Omit<MemoryInput, "kind">): Promise<{ data: { id: number } }>;
}

/** The options of `ctx.ask`. */
export interface AskOptions {
  purpose: string;
  /** The most that this call may cost. It is reserved against the daily cap first. */
  maxUsd?: number;
}

/**
 * What `ctx.ask` answers. The code is `capped` when the daily cap would be passed. Only a whole answer has `text`:
 * any other is `cut_off`, `empty_answer` or `model_refused`, and its cost still counts.
 */
export type AskAnswer = { text: string; usd: number; error?: never } | { error: Failure; text?: never; usd?: never };

/** `ctx.spend`. It needs `needs.spend`. Days are UTC. */
export interface Spend {
  /** Records the cost of the module's own use of a paid API. */
  record(cost: { usd: number; purpose: string }): Promise<void>;
  /** Today's spend and the cap. `ok` is true while something is left. It records nothing. */
  check(purpose?: string): Promise<{ ok: boolean; spentUsd: number; capUsd: number }>;
}

/** A notice for the person. */
export interface PushOffer {
  /** A kind listed in `shows.notices`. */
  kind: string;
  title: string;
  body?: string;
  url?: string;
}

/** `ctx.push`. */
export interface Push {
  /** `deferred` in quiet hours, or when the day's budget is used. */
  offer(offer: PushOffer): Promise<"sent" | "deferred">;
}

/** What a tool just did, and the call that reverses it. */
export interface UndoInput {
  tool: string;
  input?: unknown;
  /** One of the module's own tools, never an outward one. */
  inverse: { tool: string; input?: unknown };
}

/** `ctx.undo`. Entries are kept for 30 days. */
export interface Undo {
  /** Records how to reverse what a tool just did, for `vyre undo`. */
  record(entry: UndoInput): Promise<void>;
}

/** A module that sleeps until its next call counts as `running`. */
export type ModuleState = "pending" | "running" | "off" | "failed" | "invalid";

/** One row of `ctx.modules.status()`. */
export interface ModuleStatus {
  name: string;
  version: string;
  state: ModuleState;
  use: { calls: number; lastUsed: number | null };
}
