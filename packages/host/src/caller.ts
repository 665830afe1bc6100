import type { Caller, CallWatch, Meta } from "@vyre/contract";
import { elapsed } from "./real-time.js";

/** After this many reports of progress in one call, they pass at most once in `PROGRESS_MS`. */
const FREE_REPORTS = 100;
const PROGRESS_MS = 100;
const MAX_MESSAGE = 1_000;

/** The caller as holds, the audit log and `meta.caller` name it. */
export function callerId({ who, name }: Caller): string {
  if (who === "agent") return `mcp:agent:${name}`;
  if (who === "module") return `module:${name}`;
  return who === "person" ? name : who;
}

/** The project and thread, with no key for what is absent. */
export function scopeOf({ project, thread }: Pick<Caller, "project" | "thread">): Pick<Caller, "project" | "thread"> {
  return { ...(project && { project }), ...(thread && { thread }) };
}

/** What a module reports may be anything. The caller hears only numbers that grow, and no flood of them. */
function checked(progress: CallWatch["progress"]): Meta["progress"] {
  let [last, reports, at] = [-Infinity, 0, 0];
  return (done, total, message) => {
    if (!Number.isFinite(done) || done <= last || (++reports > FREE_REPORTS && elapsed() - at < PROGRESS_MS)) return;
    [last, at] = [done, elapsed()];
    const words = typeof message === "string" ? message.slice(0, MAX_MESSAGE) : undefined;
    progress?.(done, Number.isFinite(total) ? total : undefined, words);
  };
}

/** Made only when it is read, since a signal costs about as much as a whole call. */
const NEVER_CANCELLED = { get: (): AbortSignal => new AbortController().signal };

/** The second argument of `run`. `signal` and `progress` are hidden, so that it compares and travels as plain data. */
export function metaFor(caller: Caller, asked: boolean, { signal, progress }: CallWatch): Meta {
  const meta: Partial<Meta> = { caller: callerId(caller), who: caller.who, asked, ...scopeOf(caller) };
  if (caller.who === "agent") meta.agent = caller.name;
  if (caller.slot) meta.slot = true;
  return Object.defineProperties(meta, {
    signal: signal ? { value: signal } : NEVER_CANCELLED,
    progress: { value: checked(progress) },
  }) as Meta;
}
