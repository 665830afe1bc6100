import type { Json } from "./answers.js";

/**
 * One write that an outward tool may make once it is cleared. Its strings may hold placeholders: `{input.a.b}`,
 * `{setting.key}`, `{answer.0.id}`, `{uuid}`, `{now}` and `{any}`.
 */
export type SendStep =
  { method: string; url: string; body?: Json } | { connection: string; tool: string; input?: Json };
