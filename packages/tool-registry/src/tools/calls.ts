import type { WaterfallListener } from "../kernel/events.js";

/** A model's request to run one tool. */
export interface Call {
  readonly id: string;
  readonly name: string;
  /** @defaultValue `{}` */
  readonly args?: unknown;
  readonly sessionId: string;
}

/** A call that has passed the floor and fits its tool's `params`. */
export interface AdmittedCall extends Call {
  readonly args: Record<string, unknown>;
  /** Aborts when the caller cancels. */
  readonly signal: AbortSignal | undefined;
}

/** What a call answers. `error` is `null` when it worked, and `content` is `null` when it did not. */
export interface Result {
  id: string;
  content: unknown;
  error: string | null;
}

/**
 * Ends a call when a `tools/pre_execute` listener returns it. The reason becomes the call's error.
 *
 * @example
 * ctx.on("tools/pre_execute", (call, next) => (closed ? new Veto("the bakery is closed") : next()));
 */
export class Veto {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

export const CANCELLED = "cancelled before execution";

export const refuse = (id: string, error: string): Result => ({ id, content: null, error });

declare module "../kernel/events.js" {
  interface Events {
    /** May veto a call, or rewrite its name and arguments. The floor comes after it. */
    "tools/pre_execute": WaterfallListener<Call, Call | Veto>;
    /** Wraps the handler. It may replace the arguments, but nothing else. */
    "tools/execute": WaterfallListener<AdmittedCall, Result>;
    /** May rewrite the result. Vetoes and the floor's denials skip it. */
    "tools/post_execute": WaterfallListener<Result>;
  }
}
