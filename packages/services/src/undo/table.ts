import { boundedJson, type UndoInput } from "@vyre/contract";
import { checkName, checkRecord } from "../base/input.js";
import { quotaStep } from "../base/quota.js";

/** How a claimed inverse ended. `not_run` means that it certainly never started, so it can be tried again. */
export type UndoOutcome = "done" | "failed" | "unknown" | "not_run";

/** What a tool did, and the call that reverses it. */
export interface UndoEntry extends UndoInput {
  id: number;
  module: string;
  at: number;
  /** Only a `ready` entry can be claimed. One that was `running` when its process ended is `unknown`. */
  state: "ready" | "running" | "done" | "failed" | "unknown";
}

export const STEPS = [
  `CREATE TABLE undo (
     id INTEGER PRIMARY KEY AUTOINCREMENT, owner TEXT NOT NULL, at INTEGER NOT NULL, state TEXT NOT NULL,
     bytes INTEGER NOT NULL, calls TEXT NOT NULL);
   CREATE INDEX undo_at ON undo (at);
   CREATE INDEX undo_running ON undo (state) WHERE state = 'running'`,
  quotaStep("undo"),
];

export interface StoredUndo extends Pick<UndoEntry, "id" | "at" | "state"> {
  owner: string;
  calls: string;
}

export function toUndoEntry({ id, owner, at, state, calls }: StoredUndo): UndoEntry {
  return { id, module: owner, at, state, ...JSON.parse(calls) };
}

export function callsJson(entry: unknown): string {
  const { tool, input, inverse } = checkRecord(entry, "the undo entry");
  const back = checkRecord(inverse, "inverse");
  const calls: UndoInput = {
    tool: checkName(tool, "tool"),
    input,
    inverse: { tool: checkName(back.tool, "inverse.tool"), input: back.input },
  };
  return boundedJson(calls, "the undo entry");
}
