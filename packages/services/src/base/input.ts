import { isRecord, VyreError } from "@vyre/contract";

const MAX_NAME = 200;
const MAX_PAGE = 10_000;
/** SQLite would cut a NUL and replace a lone surrogate, so that two names became one. */
const UNSTORABLE = /[\p{Cc}\p{Cs}]/u;

export function badInput(message: string): VyreError {
  return new VyreError("bad_input", message);
}

export function checkRecord(value: unknown, what: string): Record<string, unknown> {
  if (!isRecord(value)) throw badInput(`${what} must be an object`);
  return value;
}

/** Any text up to a length, even none. It must be stored as JSON. */
export function checkString(value: unknown, what: string, max: number): string {
  if (typeof value !== "string") throw badInput(`${what} must be a string`);
  if (value.length > max) throw new VyreError("limit", `${what} is over the limit of ${max} characters. Shorten it`);
  return value;
}

/** Text that says something. It must be stored as JSON. */
export function checkText(value: unknown, what: string, max: number): string {
  if (typeof value !== "string" || value.trim() === "") throw badInput(`${what} must be a string that is not empty`);
  return checkString(value, what, max);
}

/** A short identifier that is safe in a column of its own. */
export function checkName(value: unknown, what: string): string {
  const name = checkText(value, what, MAX_NAME);
  if (UNSTORABLE.test(name)) throw badInput(`${what} must be one line of plain text. Remove its control characters`);
  return name;
}

/** Events carry `null` for no project, and modules pass that on, so it counts as absent. */
export function optionalName(value: unknown, what: string): string | undefined {
  return value === undefined || value === null ? undefined : checkName(value, what);
}

export function checkWhole(value: unknown, what: string): number {
  if (!Number.isSafeInteger(value) || (value as number) < 0)
    throw badInput(`${what} must be a whole number, 0 or more`);
  return value as number;
}

export function pageSize(limit: unknown, fallback: number): number {
  return Math.min(checkWhole(limit ?? fallback, "limit"), MAX_PAGE);
}

/** The id before which a newest-first page starts. */
export function pageStart(before: unknown): number {
  return checkWhole(before ?? Number.MAX_SAFE_INTEGER, "before");
}

/** Shortens text that is recorded whatever its size, and says so. */
export function cut(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max)}... (${text.length - max} more characters)`;
}

export function isWebUrl(text: string): boolean {
  return /^https?:\/\/[^\s\p{Cc}]+$/iu.test(text) && URL.canParse(text);
}
