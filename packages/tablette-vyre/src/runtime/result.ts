import { failure } from "./failure.js";

const ERROR_TEXT = /^\s*error:\s*/i;
/** A number this long may not survive parsing. */
const LONG_NUMBER = /\d{16}/;

/** A tool may stream its result. The last value is the whole of it. */
async function lastOf(output: unknown): Promise<unknown> {
  if (typeof output !== "object" || output === null || !(Symbol.asyncIterator in output)) return output;
  let last: unknown;
  for await (const value of output as AsyncIterable<unknown>) last = value;
  return last;
}

/** What a Tablette tool returned, as Vyre's data: `error:` text is thrown, and JSON sent as text is parsed. */
export async function dataOf(output: unknown): Promise<unknown> {
  const value = await lastOf(output);
  if (typeof value !== "string") return value ?? null;
  if (ERROR_TEXT.test(value)) throw failure("tool_error", value.replace(ERROR_TEXT, "") || "the tool gave no reason");
  if (!/^\s*[[{]/.test(value) || LONG_NUMBER.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

const codeOf = (thrown: unknown): string | undefined => {
  const { code } = Object(thrown);
  return typeof code === "string" && /^[a-z][a-z0-9_]{1,40}$/.test(code) ? code : undefined;
};

export const quotes = (thrown: unknown, refusal: unknown): boolean =>
  refusal instanceof Error && String(thrown).includes(refusal.message);

/** Tools catch a refused request and return its message as text. The refusal's own code is the useful one. */
export function coded(thrown: unknown, refusal: unknown): Error {
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  const own = codeOf(thrown) ?? "tool_error";
  return failure(own === "tool_error" ? (codeOf(refusal) ?? own) : own, message);
}
