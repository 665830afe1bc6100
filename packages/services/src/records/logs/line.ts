import { inspect } from "node:util";
import { boundedJson, type Json } from "@vyre/contract";
import { cut } from "../../base/input.js";

/** From the least to the most serious. */
export const LEVELS = ["debug", "info", "warn", "error"] as const;

/** How serious a line is. */
export type LogLevel = (typeof LEVELS)[number];

/** One line of a module's log. Its words are the module's: show them as text. */
export interface LogEntry {
  id: number;
  module: string;
  at: number;
  level: LogLevel;
  message: string;
  /** When it was too long or not JSON, a description of it. */
  extra?: Json;
}

const MAX_LENGTH = 4096;

const describe = (value: unknown): string =>
  cut(typeof value === "string" ? value : inspect(value, { breakLength: Infinity, customInspect: false }), MAX_LENGTH);

function extraJson(extra: unknown): string {
  try {
    if (!(extra instanceof Error)) return boundedJson(extra, "extra", MAX_LENGTH);
  } catch {
    // Logging never fails: what cannot be kept whole is described.
  }
  return JSON.stringify(describe(extra));
}

/** A line's words as JSON, taken at once, since the caller may go on to change `extra`. */
export function wordsJson(message: unknown, extra: unknown): string {
  return `{"message":${JSON.stringify(describe(message))}${extra === undefined ? "" : `,"extra":${extraJson(extra)}`}}`;
}
