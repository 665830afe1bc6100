import type { Json, JsonSchema } from "./answers.js";
import type { FromSchema } from "./from-schema.js";
import type { Outward, Reach, ToolEntry } from "./manifest.js";
import type { SendStep } from "./sends.js";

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
