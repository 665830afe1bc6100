import type { Failure, Held, Meta, VyreEvent } from "@vyre/contract";

/** A value, or the reason that there is none. */
export type Reply = { value?: unknown; error?: Failure };

/** What a module's `ctx` says about the module itself. */
export interface Identity {
  name: string;
  version: string;
  data: string;
}

/** What the host asks of a module. Each request is answered once, under its id. */
export type Request =
  | ({ do: "load"; entry: string; hasDependencies: boolean } & Identity)
  | { do: "start" }
  | { do: "run"; tool: string; input: unknown; meta: Meta; causedBy?: number | undefined }
  | { do: "deliver"; event: VyreEvent }
  | { do: "report" }
  | { do: "stop" };

/** From the host to a module. */
export type ToModule =
  | (Request & { id: number })
  | { do: "cancel"; id: number }
  | { do: "setting"; key: string; value: unknown }
  | ({ do: "reply"; id: number } & Reply);

/** One use of a door. `run` is the id of the call during which it was made. */
export interface DoorCall {
  door: string;
  args: unknown;
  run?: number | undefined;
  /** The id of the event whose listener led to it. */
  causedBy?: number | undefined;
}

/** From a module to the host: the answer to a request, the progress of a run, or a door call. One with no id wants no reply. */
export type ToHost =
  | ({ answers: number } & Reply)
  | { progressOf: number; done: number; total?: number | undefined; message?: string | undefined }
  | (DoorCall & { id?: number });

/** The module's end of a link. */
export interface ModuleEnd {
  send(message: ToHost): void;
  /** Blocks until the host has replied. It keeps its place among the messages sent before and after. */
  request(call: DoorCall): Reply;
}

/** A timer that a module has running. */
export interface Timer {
  ms: number;
  repeats: boolean;
  /** The stack at the place where it was made. */
  stack: string;
}

/** What a module has going, by its own account. Only a module in a process of its own can tell its timers. */
export interface Report {
  timers: Timer[];
  /** The event patterns and setting keys that still have a listener. */
  listeners: string[];
}

/** A request's body on the link. */
export interface WireBody {
  base64: string;
  /** The content type that it has unless a header says another. */
  type?: string | undefined;
  /** What the module gave, so that a test's records can show it so again. */
  was?: "text" | "json";
}

/** What the `http` door is given. */
export interface HttpCall {
  /** Names the exchange, for the rest of its answer. */
  ticket: number;
  member: "vault.request" | "fetch" | "http.fetch";
  /** The credential that `vault.request` names. */
  id?: unknown;
  /** `{ method, url, headers, query }`, as the module wrote it. */
  request: unknown;
  body?: WireBody | undefined;
  redirect?: "follow" | "manual" | "error";
}

/** A part of an answer's body. */
export interface Piece {
  base64: string;
  more: boolean;
}

/** What the `http` door answers: the head and the first piece, or the hold that a write became. */
export type HttpAnswer =
  ({ status: number; headers: [string, string][]; url: string; redirected: boolean } & Piece) | Held;
