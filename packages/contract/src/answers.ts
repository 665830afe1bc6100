/** A value that survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A JSON Schema object, written as a literal or built with typebox. */
export type JsonSchema = Record<string, unknown>;

/** Why something did not happen: a stable code for programs, and a sentence for people. */
export interface Failure {
  code: string;
  message: string;
}

/** The act waits at the Gate under this id. Nothing has been sent. */
export interface Held {
  held: string;
}

/** The result of something that ran, or the reason that it did not. */
export type Result<Data = unknown> =
  { data: Data; error?: never; held?: never } | { error: Failure; data?: never; held?: never };

/** What a call to a tool answers. Exactly one key is present. */
export type Answer<Data = unknown> = Result<Data> | (Held & { data?: never; error?: never });
