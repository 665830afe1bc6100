import {
  type AskOptions,
  type FetchInit,
  type GateRequest,
  isRecord,
  type MemoryInput,
  type PushOffer,
  type UndoInput,
  type VaultRequest,
  type Who,
} from "@vyre/contract";
import type { Hold } from "@vyre/gate";
import type { DoorUse } from "@vyre/host";
import type { LogEntry, MemoryRow } from "@vyre/services";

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
  | { member: "vault.request"; id: string; req: VaultRequest }
  | { member: "connections.call"; provider: string; tool: string; input: unknown }
  | { member: "fetch"; url: string; init: FetchInit | undefined }
  | { member: "gate.request"; req: GateRequest }
  | { member: "ask"; prompt: string; opts: AskOptions }
  | { member: "memory.write"; input: MemoryInput }
  | { member: "push.offer"; input: PushOffer }
  | ({ member: "undo.record" } & UndoInput)
  | { member: "spend.record"; usd: number; purpose: string };

const CALL_KEYS: Record<CallRecord["member"], string[] | "as given"> = {
  call: ["tool", "input"],
  "vault.request": ["id", "req"],
  "connections.call": ["provider", "tool", "input"],
  fetch: ["url", "init"],
  "gate.request": ["req"],
  ask: ["prompt", "opts"],
  "memory.write": ["input"],
  "push.offer": ["input"],
  "undo.record": "as given",
  "spend.record": "as given",
};

/** The record of a door's use, for the doors that have one. */
export function toCallRecord({ door, args }: DoorUse): CallRecord | undefined {
  const member = door === "memory.teach" ? "memory.write" : door;
  if (!Object.hasOwn(CALL_KEYS, member)) return undefined;
  const keys = CALL_KEYS[member as CallRecord["member"]];
  const shown = keys === "as given" ? args : Object.fromEntries(keys.map((key) => [key, args[key]]));
  return { ...structuredClone(shown), member } as CallRecord;
}

export function toHoldRecord({ id, kind, via, content, who, state }: Hold): HoldRecord {
  if (kind !== "vault" || !isRecord(content)) return { id, kind, via, content, who, state };
  return { id, kind, via, content: { method: content.method, url: content.url, body: content.body }, who, state };
}

export const toMemoryRecord = ({ id: _id, at: _at, ...written }: MemoryRow): MemoryRecord => written;

export const toLogRecord = ({ level, message, extra }: LogEntry): LogRecord =>
  extra === undefined ? { level, message } : { level, message, extra };
