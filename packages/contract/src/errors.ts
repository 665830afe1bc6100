import type { Failure } from "./answers.js";

/** The codes that the router and the doors answer with. Modules and other packages add their own. */
export type ErrorCode =
  | "bad_input"
  | "cancelled"
  | "capped"
  | "declined"
  | "denied"
  | "failed"
  | "limit"
  | "locked"
  | "method_not_allowed"
  | "newer_format"
  | "no_such_tool"
  | "not_asked"
  | "not_declared"
  | "not_found"
  | "outcome_unknown"
  | "timeout"
  | "undeclared"
  | "unsupported"
  | (string & {});

const CODE = /^[a-z][a-z0-9_]{1,40}$/;

/**
 * The one error class of Vyre. The code is stable; the message says what happened and what to do.
 *
 * @example
 * throw new VyreError("not_found", "there is no hold-7. List the waiting ones with: vyre gate list");
 */
export class VyreError extends Error {
  override readonly name: string = "VyreError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Turns anything thrown into `{ code, message }`. A short lowercase `code` is kept; any other becomes `failed`. */
export function toFailure(thrown: unknown): Failure {
  try {
    const { code, message } = Object(thrown) as { code?: unknown; message?: unknown };
    return {
      code: typeof code === "string" && CODE.test(code) ? code : "failed",
      message: typeof message === "string" ? message : String(thrown),
    };
  } catch {
    return { code: "failed", message: "it threw a value that cannot be read. Throw an Error with a code" };
  }
}
