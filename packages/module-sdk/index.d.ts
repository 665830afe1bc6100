// The types of Vyre's module contract 1. Generated from @vyre/contract: do not edit.

/** A module's only way out. A door used without its declaration throws an error with code `undeclared`. */
export interface ModuleContext {
  /** The module's name, from its manifest. */
  readonly name: string;
  /** The module's version, from its manifest. */
  readonly version: string;
  /** The contract that this Vyre speaks, such as `"1.1"`, and whether it has an addition. */
  readonly api: { readonly version: string; has(feature: Feature | (string & {})): boolean };
  /** Writes to the log that `vyre logs` shows. */
  readonly log: Log;
  /** Registers a tool listed in `does.tools`. */
  tool<const Schema = { type: "object" }>(name: string, definition: ToolDefinition<Schema>): void;
  /** Makes an image, audio or file that a result may hold anywhere. A result has room for 3 MB of them. */
  media(bytes: Uint8Array | ArrayBuffer | string, type: string): Media;
  /** Calls one of the module's own tools, or a tool listed in `needs.tools`. */
  call<Data = unknown>(tool: string, input?: unknown): Promise<Answer<Data>>;
  /** Emits, follows and reads events. */
  readonly events: Events;
  /** The module's own SQLite database. */
  readonly store: Store;
  /** `data` is the only folder that the module may write. */
  readonly paths: { readonly data: string };
  /** Reads, writes and follows the module's settings. */
  readonly settings: Settings;
  /** Calls a vendor's API with a key that the module never sees. */
  readonly vault: Vault;
  /** Calls a tool on a vendor's MCP server. */
  readonly connections: Connections;
  /** Reads from a public host listed in `needs.network`, with GET or HEAD. */
  fetch(url: string | { href: string }, init?: FetchInit): Promise<FetchResponse>;
  /** The standard `fetch`, for the hosts in `needs.network` and those of the module's credentials. */
  readonly http: Http;
  /** Proposes an outward act to the person. */
  readonly gate: Gate;
  /** Writes to the memory that the person and agents search. */
  readonly memory: Memory;
  /** Asks the person's model once. It needs `needs.spend`. */
  ask(prompt: string, options: AskOptions): Promise<AskAnswer>;
  /** Records and checks spend against the daily cap. */
  readonly spend: Spend;
  /** Offers the person a notice. */
  readonly push: Push;
  /** Records how to reverse what a tool just did. */
  readonly undo: Undo;
  /** Lists every module, synchronously. */
  readonly modules: { status(): ModuleStatus[] };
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

/** The kind of caller. It comes from the entrance that was used, never from input. */
export type Who = "person" | "agent" | "module" | "hook" | "schedule";

/** Why an outward tool may run: the person called it, asked for it, or approved it at the Gate. */
export type Cleared = "person" | "asked" | "approved";

/** The second argument of `run`: who is calling, as Vyre knows it. */
export interface Meta {
  /** `deck`, `cli`, `mcp:agent:<name>`, `module:<name>`, `hook` or `schedule`. An approved run is `module:gate`. */
  caller: string;
  who: Who;
  /** Whether the person asked for this very call. */
  asked: boolean;
  agent?: string;
  thread?: string;
  project?: string;
  /** The person tapped a control that a module drew. */
  slot?: boolean;
  /** Present on an outward tool. */
  gate?: Cleared;
  /** Aborts when the caller cancels, or the call passes its time limit. Not enumerable. */
  readonly signal: AbortSignal;
  /** Tells the caller how far the work is. `done` must grow. Not enumerable. */
  progress(done: number, total?: number, message?: string): void;
}

/** An image, audio or file, as `ctx.media` makes it. It may stand anywhere in a result. */
export interface Media {
  /** Its media type, such as `image/png`. */
  $media: string;
  base64: string;
}

/** Answers that stand in for the outside world while conformance runs one example. */
export interface ExampleFakes {
  /** An answer for each credential id. */
  vault?: Record<string, { status?: number; headers?: Record<string, string>; body?: Json }>;
  fetch?: Json;
  ask?: Json;
  connections?: Json;
  tools?: Json;
}

/** A sample call. Agents read it, and conformance runs it. */
export interface Example<Input = unknown> {
  input: Input;
  fakes?: ExampleFakes;
}

/** What `ctx.tool` takes. The `input` schema types the argument of `run`. */
export interface ToolDefinition<Schema = { type: "object" }> {
  /** What an agent reads to decide whether to call the tool. */
  description: string;
  /** A JSON Schema. Input that does not fit never reaches `run`. @defaultValue `{ type: "object" }` */
  input?: Schema;
  /** A JSON Schema for what `run` returns. */
  output?: object;
  /** At least one. */
  examples: readonly Example<NoInfer<FromSchema<Schema>>>[];
  /** Returns JSON, or throws an Error with a short lowercase `code`. */
  run(input: FromSchema<Schema>, meta: Meta): unknown;
}

/** A tool as `start` registered it, without its code. It is recorded at install, so listing tools starts nothing. */
export interface ToolRecord {
  name: string;
  description: string;
  input: JsonSchema;
  output?: JsonSchema;
  examples: Example[];
  /** The tool of an MCP server, as that listed it. Its data is then an MCP result, which is served as it is. */
  mcp?: Record<string, unknown>;
  /** It stands for this request to an MCP server: its input is the params, and its data the result. It is not listed. */
  serves?: McpMethod;
  /** An outward tool's send plan. In a record, the one learned from its examples. */
  sends?: SendStep[];
  /** What it always answers. It was recorded at install, so calling it starts nothing. */
  answer?: Json;
}

/** The requests other than `tools/call` that pass through to an MCP server. */
export type McpMethod =
  | "prompts/list"
  | "prompts/get"
  | "resources/list"
  | "resources/templates/list"
  | "resources/read"
  | "completion/complete";

/** A tool as callers see it: what was registered, joined with what the manifest declares. */
export interface ToolInfo extends ToolRecord {
  module: string;
  summary?: string;
  reach: Reach;
  outward?: Outward;
  cost?: "paid";
  verify?: ToolEntry["verify"];
  /** True only for built-in tools that are known to change nothing. Never inferred for a module's tool. */
  readOnly?: boolean;
}

/** What the tool behind a `now:` slot returns. */
export interface NowCard {
  title: string;
  detail?: string;
  meta?: string;
}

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

/** A value that survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A JSON Schema object, written as a literal or built with typebox. */
export type JsonSchema = Record<string, unknown>;

/** Why something did not happen: a stable code for programs, and a sentence for people. */
export interface Failure {
  code: string;
  message: string;
}

/** The act waits at the Gate under this id. It has not been sent. */
export interface Held {
  held: string;
}

/** The result of something that ran, or the reason that it did not. */
export type Result<Data = unknown> =
  { data: Data; error?: never; held?: never } | { error: Failure; data?: never; held?: never };

/** What came of an act. `unknown`: it may or may not have happened, and it is never sent again. */
export type Outcome = "running" | "done" | "failed" | "unknown";

/** What a call did outside, from the record of its writes and not from the module's word. */
export interface Account {
  outcome: Outcome;
  /** What went, what did not and what waits, in sentences. */
  text: string;
}

/**
 * What a call to a tool answers: exactly one of `data`, `error` and `held`. `account` comes beside it when that alone
 * would mislead: a write was refused, lost or held, or went before an error, or a cleared act made none.
 */
export type Answer<Data = unknown> = (Result<Data> | (Held & { data?: never; error?: never })) & { account?: Account };

/** A value that can be bound to a statement. */
export type SqlInput = null | number | bigint | string | ArrayBufferView;

/** A value that a column can hold. */
export type SqlValue = null | number | bigint | string | Uint8Array;

/** Positional values, optionally after one object of named values. */
export type SqlParameters = SqlInput[] | [named: Record<string, SqlInput>, ...positional: SqlInput[]];

/** One result row, by column name. */
export type Row = Record<string, SqlValue>;

/** What a write did. */
export interface Changes {
  changes: number | bigint;
  lastInsertRowid: number | bigint;
}

/** A prepared statement, shaped like `StatementSync` of `node:sqlite`. It needs no finalizing. */
export interface Statement {
  run(...parameters: SqlParameters): Changes;
  /** The first row, or `undefined`. */
  get<R = Row>(...parameters: SqlParameters): R | undefined;
  all<R = Row>(...parameters: SqlParameters): R[];
  iterate<R = Row>(...parameters: SqlParameters): IterableIterator<R>;
  /** Read integers as `bigint`. */
  setReadBigInts(enabled: boolean): void;
  readonly sourceSQL: string;
}

/** A synchronous SQLite connection, shaped like `DatabaseSync` of `node:sqlite`. */
export interface Database {
  /** Runs one or more statements and discards their rows. */
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
  readonly isOpen: boolean;
  readonly isTransaction: boolean;
}

/**
 * Who may call a tool.
 *
 * - `anyone`: the person, agents, and modules that list it.
 * - `asked`: the person, and an agent only when the person asked for that call.
 * - `modules`: Vyre's own modules.
 * - `hook`: the webhook route.
 */
export type Reach = "anyone" | "asked" | "modules" | "hook";

/** How a tool acts as the person outside. Such a call waits at the Gate unless the person made it or asked for it. */
export type Outward = "send" | "post" | "pay" | "delete";

/** The kind of machine on which a module loads. `windows` alone loads nowhere yet. */
export type Role = "box" | "local" | "mac" | "windows";

/** One entry of `does.tools`. */
export interface ToolEntry {
  /** `<module>.<verb>`. */
  name: string;
  /** One lowercase line for the install card. */
  summary?: string;
  /** @defaultValue `"anyone"` */
  reach?: Reach;
  outward?: Outward;
  /** The writes that an approval covers. Without it, they are learned from the examples at install. */
  sends?: SendStep[];
  /** The tool spends money through the module's own model or API use. */
  cost?: "paid";
  /** On a `hook` tool: Vyre checks each delivery's signature, under this id of `needs.credentials`, and runs it once. */
  verify?: { scheme: WebhookScheme; credential: string };
}

/** How a vendor signs its webhooks. */
export type WebhookScheme = "github" | "stripe" | "slack" | "standard-webhooks";

/** One entry of `does.schedules`. The caller is `schedule`, and is routed as a module is. */
export interface ScheduleEntry {
  /** One of the module's tools, of reach `anyone`. */
  tool: string;
  /** Minute, hour, day, month and weekday, such as `0 7 * * MON-FRI`. */
  cron: string;
  input?: Record<string, Json>;
  /** Such as `Europe/Berlin`. @defaultValue the machine's */
  timezone?: string;
}

/** One entry of `does.commands`: gives `vyre <module> <verb>`. */
export interface CommandEntry {
  verb: string;
  tool: string;
  summary?: string;
  /** The input keys that positional arguments fill, in order. */
  args?: string[];
}

/** The type of a setting's value. */
export type SettingType = "enum" | "bool" | "int" | "number" | "string" | "list" | "object" | "model";

/** Where a setting can be given a value. The narrowest level that has one wins. */
export type SettingLevel = "account" | "project" | "device" | "session";

/** One entry of `settings`. */
export interface SettingEntry {
  /** `<module>.<key>`. */
  key: string;
  label: string;
  type: SettingType;
  default?: Json;
  /** @defaultValue `["account"]` */
  levels?: SettingLevel[];
  /** When a change takes effect. @defaultValue `"live"` */
  apply?: "live" | "session" | "restart";
  min?: number;
  max?: number;
  /** The values that are allowed. */
  enum?: Json[];
  /** The values that a form offers. */
  choices?: Json[];
  /** What to show for each value. */
  labels?: Record<string, string>;
  group?: string;
  help?: string;
  advanced?: boolean;
  /** Masked wherever it is shown. The module can still read it, so a key belongs under `needs.credentials`. */
  secret?: boolean;
  /** Only the person may change it, after confirming. */
  confirm?: Json;
  /** It bears on security, so only the person may change it. */
  security?: Json;
}

/** One entry of `needs.credentials`: a key that `ctx.vault.request` attaches and the module never sees. */
export interface CredentialEntry {
  id: string;
  kind: string;
  provider: string;
  purpose: string;
  /** Its name inside the module's own part of the vault. @defaultValue the `id` */
  item?: string;
  group?: string;
  optional?: boolean;
  multiple?: boolean;
  /** Where the key goes: `host`, `host:port` or `*.domain`. A default, which the person sees before it is bound. */
  hosts?: string[];
  /** How it is sent: `bearer`, `basic`, `path`, `header:<name>` or `query:<name>`. @defaultValue `"bearer"` */
  auth?: string;
  /** Where the person finds the key. */
  help?: string;
  /** The person signs in with OAuth, in place of pasting a key. It needs `hosts`. */
  oauth?: { authorizeUrl: string; tokenUrl: string; scopes: string[]; params?: Record<string, string> };
}

/** One entry of `needs.connections`: a vendor's MCP server. */
export interface ConnectionEntry {
  provider: string;
  purpose: string;
}

/** One entry of `teaches.tips`. A tip is shown once. */
export interface Tip {
  id: string;
  /** At most 140 characters. */
  text: string;
  surfaces?: string[];
  level?: string;
  trigger?: string;
  since?: string;
  key?: string;
  command?: string;
  docs?: string;
  about?: string;
}

/** A file named under `does.watchers`. It only describes; once the person turns it on, a match raises a notice. */
export interface WatcherPreset {
  id: string;
  summary: { when: string; do: string };
  when: { event: string; match?: Record<string, Json> };
}

/** A module's `module.json`. The install card is built from it, and every door is checked against it. */
export interface Manifest {
  $schema?: string;
  /** Prefixes every tool, event, setting and table. Lowercase letters, digits and dashes, 2 to 41 long. */
  name: string;
  version: string;
  /** The contract that the module is written for, such as `"1"`. An added module must have it. */
  vyre?: string;
  /** @deprecated Use `vyre`. */
  apiVersion?: number;
  /** One plain sentence for the install card. An added module must have it. */
  description?: string;
  /** The entry file, an ES module inside the folder. @defaultValue `"index.js"` */
  main?: string;
  /** @defaultValue `["box"]` */
  roles?: Role[];
  /** Modules that must be running first: names, or a version range for each name. */
  requires?: string[] | Record<string, string>;
  does?: {
    /** Every tool that `start` registers. A bare name is deprecated. */
    tools?: (ToolEntry | string)[];
    commands?: CommandEntry[];
    /** Tools that Vyre calls by the clock, waking the module. */
    schedules?: ScheduleEntry[];
    /** Relative paths of {@link WatcherPreset} files. */
    watchers?: string[];
    /** @deprecated Mark the tool `outward`. */
    senders?: Json;
    /** @internal Built in only. */
    providers?: Json;
  };
  watches?: {
    /** Every event type that the module emits, as `noun.verb`. */
    emits?: string[];
    /** Every pattern that it subscribes to: a type, `noun.*` or `*`. */
    on?: string[];
  };
  shows?: {
    /** Slots: `now:<tool>`, `renderer:<tool>`, `slash:<verb>`, `settings`, `view:<name>`, `panel:<name>`. */
    deck?: string[];
    /** The kinds that `ctx.push.offer` raises. */
    notices?: string[];
    capsule?: string[] | Record<string, { title?: string; input?: Json; hide?: Json }>;
    /** @deprecated Use `does.commands`. */
    cli?: Json;
    /** @internal Built in only. */
    streams?: Json;
  };
  settings?: SettingEntry[];
  needs?: {
    /** Every tool that it calls with `ctx.call`, and `gate.request` if it uses `ctx.gate.request`. */
    tools?: string[];
    credentials?: CredentialEntry[];
    /** Hosts that `ctx.fetch` may read: `host`, `host:port` or `*.domain`. */
    network?: string[];
    connections?: ConnectionEntry[];
    /** The daily cap for `ctx.ask` and `ctx.spend`. */
    spend?: { dailyUsd: number };
    /** @internal Built in only. */
    vault?: Json;
  };
  teaches?: {
    /** The kinds that `ctx.memory.write` writes: `fact`, `note` or both. */
    memory?: string[];
    tips?: Tip[];
  };
  /** @internal Built in only. */
  replaces?: Json;
  /** Start with the daemon and never sleep. */
  "x-keep-awake"?: boolean;
  /** Words that must never appear in an example or a tip. */
  "x-private-words"?: string[];
  [extension: `x-${string}`]: unknown;
}

/**
 * One write that an outward tool may make once it is cleared. Its strings may hold placeholders: `{input.a.b}`,
 * `{setting.key}`, `{answer.0.id}`, `{uuid}`, `{now}` and `{any}`.
 */
export type SendStep =
  { method: string; url: string; body?: Json } | { connection: string; tool: string; input?: Json };

type Flatten<T> = { [K in keyof T]: T[K] } & {};

type RequiredKeys<S> = S extends { required: readonly (infer K)[] } ? K : never;

type FromObject<S> = S extends { properties: infer P }
  ? Flatten<
      { -readonly [K in keyof P as K extends RequiredKeys<S> ? K : never]: FromSchema<P[K]> } & {
        -readonly [K in keyof P as K extends RequiredKeys<S> ? never : K]?: FromSchema<P[K]>;
      }
    >
  : Record<string, FromSchema<AnyProperty<S>>>;

type AnyProperty<S> = S extends { additionalProperties: infer A extends object }
  ? A
  : S extends { patternProperties: infer P }
    ? P[keyof P]
    : unknown;

type FromEach<Items> = { -readonly [K in keyof Items]: FromSchema<Items[K]> };

type FromArray<S> = S extends { prefixItems: infer Items extends readonly unknown[] }
  ? S extends { items: false; minItems: Items["length"] }
    ? FromEach<Items>
    : unknown[]
  : S extends { items: infer Items }
    ? Items extends readonly unknown[]
      ? FromEach<Items>
      : FromSchema<Items>[]
    : unknown[];

type FromAll<Parts> = Parts extends readonly [infer First, ...infer Rest] ? FromSchema<First> & FromAll<Rest> : unknown;

interface ByTypeName<S> {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
  array: FromArray<S>;
  object: FromObject<S>;
}

type FromTypeName<S, Name> = Name extends keyof ByTypeName<S> ? ByTypeName<S>[Name] : unknown;

/**
 * The type of the values that a JSON Schema accepts. It reads literals and typebox schemas alike.
 * What it cannot follow, such as `$ref`, is `unknown`.
 *
 * @example
 * type Order = FromSchema<{ type: "object"; required: ["kg"]; properties: { kg: { type: "integer" } } }>;
 * // { kg: number }
 */
export type FromSchema<S> = S extends { const: infer Value }
  ? Value
  : S extends { enum: readonly (infer Value)[] }
    ? Value
    : S extends { type: infer Name }
      ? FromTypeName<S, Name extends readonly (infer Each)[] ? Each : Name>
      : S extends { anyOf: readonly (infer Option)[] } | { oneOf: readonly (infer Option)[] }
        ? FromSchema<Option>
        : S extends { allOf: infer Parts }
          ? FromAll<Parts>
          : unknown;

/** A name that `ctx.api.has` knows. */
export type Feature =
  | "log.levels"
  | "settings"
  | "vault.request"
  | "connections"
  | "fetch"
  | "gate.request"
  | "memory.write"
  | "ask"
  | "spend"
  | "push"
  | "undo"
  | "modules.status"
  | "sends"
  | "http.fetch"
  | "vault.placeholder"
  | "dependencies"
  | "credentials.hosts"
  | "credentials.oauth"
  | "media"
  | "meta.progress"
  | "meta.signal"
  | "schedules"
  | "verify";
