import { isUtf8 } from "node:buffer";
import {
  type AskOptions,
  type FetchInit,
  type GateRequest,
  isRecord,
  type MemoryInput,
  type PushOffer,
  parseJson,
  type UndoInput,
  type Who,
} from "@vyre/contract";
import type { Hold } from "@vyre/gate";
import type { DoorUse } from "@vyre/host";
import type { LogEntry, MemoryRow } from "@vyre/services";
import type { FakeRequest } from "../fakes/fakes.js";

/** An act that waits, or waited, at the Gate. */
export interface HoldRecord {
  id: string;
  /** A tool's outward word, `vault` or `connection`. */
  kind: string;
  /** A tool's name, `vault.request:<id>` or `connections.call:<provider>`. */
  via: string;
  /** A tool's input, a vault write's `{ method, url, body }`, or a connection's `{ tool, input }`. */
  content: unknown;
  who: Who;
  state: "held" | "approved" | "rejected" | "expired";
}

/** What the module wrote to memory. */
export interface MemoryRecord extends MemoryInput {
  from: string;
  untrusted: true;
}

/** A line of the module's log. */
export interface LogRecord {
  level: "debug" | "info" | "warn" | "error";
  message: string;
  extra?: unknown;
}

/** One use of a door that leads out of the module, with its arguments as they were given. */
export type CallRecord =
  | { member: "call"; tool: string; input: unknown }
  | { member: "vault.request"; id: string; req: FakeRequest }
  | { member: "connections.call"; provider: string; tool: string; input: unknown }
  | { member: "fetch"; url: string; init: FetchInit | undefined }
  | { member: "http.fetch"; url: string; init: Omit<FakeRequest, "url"> }
  | { member: "gate.request"; req: GateRequest }
  | { member: "ask"; prompt: string; opts: AskOptions }
  | { member: "memory.write"; input: MemoryInput }
  | { member: "push.offer"; input: PushOffer }
  | ({ member: "undo.record" } & UndoInput)
  | { member: "spend.record"; usd: number; purpose: string };

const CALL_KEYS: Partial<Record<string, string[] | "as given">> = {
  call: ["tool", "input"],
  "connections.call": ["provider", "tool", "input"],
  "gate.request": ["req"],
  ask: ["prompt", "opts"],
  "memory.write": ["input"],
  "push.offer": ["input"],
  "undo.record": "as given",
  "spend.record": "as given",
};

/** The request that the `http` door was given, with its body as the module wrote it. */
export function asWritten({ request, body }: DoorUse["args"]): FakeRequest {
  const head = structuredClone(request) as FakeRequest;
  if (!isRecord(body)) return head;
  const bytes = Buffer.from(String(body.base64), "base64");
  if (body.was === "json") return { ...head, body: JSON.parse(String(bytes)) };
  return { ...head, body: isUtf8(bytes) ? String(bytes) : new Uint8Array(bytes) };
}

function toRequestRecord(args: DoorUse["args"]): CallRecord {
  const req = asWritten(args);
  if (args.member === "vault.request") return { member: args.member, id: String(args.id), req };
  const { url, ...init } = req;
  if (args.member === "http.fetch") return { member: args.member, url, init };
  return { member: "fetch", url, init: Object.keys(init).length > 0 ? (init as FetchInit) : undefined };
}

/** The record of a door's use, for the doors that have one. */
export function toCallRecord({ door, args }: DoorUse): CallRecord | undefined {
  const member = door === "memory.teach" ? "memory.write" : door;
  if (door === "http") return toRequestRecord(args);
  const keys = CALL_KEYS[member];
  if (!keys) return undefined;
  const shown = keys === "as given" ? args : Object.fromEntries(keys.map((key) => [key, args[key]]));
  return { ...structuredClone(shown), member } as CallRecord;
}

/** A body as a test sees it: JSON parsed, other text as a string, and the rest as bytes. */
export function bodyValue(bytes: Buffer, type: unknown): unknown {
  if (!isUtf8(bytes)) return new Uint8Array(bytes);
  try {
    return /json/.test(String(type)) ? parseJson(String(bytes)) : String(bytes);
  } catch {
    return String(bytes);
  }
}

/** `calls` tells a body that the module gave as a string of JSON from one that it gave as a value. */
export function toHoldRecord(hold: Hold, calls: CallRecord[], large?: Uint8Array): HoldRecord {
  const { id, kind, via, content, who, state } = hold;
  if (kind !== "vault" || !isRecord(content)) return { id, kind, via, content, who, state };
  const { method, url, base64, headers } = content;
  const bytes = typeof base64 === "string" ? Buffer.from(base64, "base64") : large && Buffer.from(large);
  const value = bytes ? bodyValue(bytes, Object(headers)["content-type"]) : content.body;
  const text = bytes ? String(bytes) : JSON.stringify(value);
  const wasText = calls.some((call) => call.member === "vault.request" && call.req.body === text);
  return { id, kind, via, content: { method, url, body: wasText ? text : value }, who, state };
}

export const toMemoryRecord = ({ id: _id, at: _at, ...written }: MemoryRow): MemoryRecord => written;

export const toLogRecord = ({ level, message, extra }: LogEntry): LogRecord =>
  extra === undefined ? { level, message } : { level, message, extra };
