import { cut } from "../../base/input.js";

/** One thing that happened. There is no place in it for an input or a result. */
export interface AuditInput {
  /** `call`, or a decision such as `held`, `approved`, `rejected` or `expired`. */
  action: "call" | (string & {});
  /** Such as `cli` or `mcp:agent:kit`. */
  caller: string;
  tool?: string;
  module?: string;
  /** Such as `ok`, `held` or `error`. */
  outcome?: string;
  /** The error's code. */
  code?: string;
  hold?: string;
  /** How long it took. Kept to a hundredth of a millisecond. */
  ms?: number;
}

/** An entry of the audit log. */
export interface AuditEntry extends AuditInput {
  id: number;
  at: number;
}

/** The text fields, in their stored order. */
export const FIELDS = ["action", "caller", "tool", "module", "outcome", "code", "hold"] as const;

/** An entry as it is stored. An absent field is 0, which is shorter than `null`. */
export type Packed = [at: number, hundredthsOfMs: number | null, ...fields: (string | 0)[]];

/** A refused call is recorded too, and its tool's name is whatever the caller sent. */
const field = (value: unknown): string | 0 => (typeof value === "string" ? cut(value, 200) : 0);

export function pack(at: number, { action, caller, tool, module, outcome, code, hold, ms }: AuditInput): Packed {
  const took = typeof ms === "number" ? Math.round(ms * 100) : null;
  return [at, took, field(action), field(caller), field(tool), field(module), field(outcome), field(code), field(hold)];
}

export const isCall = (packed: Packed): boolean => packed[2] === "call";

export function unpack(id: number, [at, took, ...fields]: Packed): AuditEntry {
  const entry: AuditEntry = { id, at, action: "", caller: "" };
  FIELDS.forEach((name, index) => {
    const value = fields[index];
    if (value) entry[name] = value;
  });
  if (took !== null) entry.ms = took / 100;
  return entry;
}
