/** A value that survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A JSON Schema object, written as a literal or built with typebox. */
export type JsonSchema = Record<string, unknown>;

/** Why something did not happen: a stable code for programs, and a sentence for people. */
export interface Failure {
  code: string;
  message: string;
}

/** The act waits at the Gate under this id. It has not been sent. */
export interface Held {
  held: string;
}

/** The result of something that ran, or the reason that it did not. */
export type Result<Data = unknown> =
  { data: Data; error?: never; held?: never } | { error: Failure; data?: never; held?: never };

/** What came of an act. `unknown`: it may or may not have happened, and it is never sent again. */
export type Outcome = "running" | "done" | "failed" | "unknown";

/** What a call did outside, from the record of its writes and not from the module's word. */
export interface Account {
  outcome: Outcome;
  /** What went, what did not and what waits, in sentences. */
  text: string;
}

/**
 * What a call to a tool answers: exactly one of `data`, `error` and `held`. `account` comes beside it when that alone
 * would mislead: a write was refused, lost or held, or went before an error, or a cleared act made none.
 */
export type Answer<Data = unknown> = (Result<Data> | (Held & { data?: never; error?: never })) & { account?: Account };
