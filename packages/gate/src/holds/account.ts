import { isDeepStrictEqual } from "node:util";
import { type Failure, isRecord, type Outcome, visible } from "@vyre/contract";
import type { Hold, Write } from "./types.js";

const isRedirected = ({ status }: Write): boolean => status === 307 || status === 308;

/** Whether the next write is this one again, at the place that it was sent on to. */
const isCarriedOn = (write: Write, next: Write | undefined): boolean =>
  isRedirected(write) &&
  next?.method === write.method &&
  isDeepStrictEqual(Object(next?.content).body, Object(write.content).body);

/**
 * What came of a run, from what became of its writes.
 *
 * @param returned Whether `run` returned, and did not throw, crash or time out.
 */
export function outcomeOf(sent: readonly Write[], returned: boolean): Exclude<Outcome, "running"> {
  if (sent.some(({ fate = "unknown" }) => fate === "unknown")) return "unknown";
  if (sent.some((write, at) => write.fate !== "accepted" && !isCarriedOn(write, sent[at + 1]))) return "failed";
  if (returned) return "done";
  return sent.length > 0 ? "unknown" : "failed";
}

const FATES = {
  accepted: "was accepted",
  refused: "was refused",
  unsent: "was not sent",
  unknown: "may or may not have taken effect",
};

const ADVICE = {
  done: [],
  running: [],
  failed: ["What was accepted stands, so the whole act must not be repeated."],
  unknown: ["Whether the whole act happened is unknown: check with the other side before it is repeated."],
};

function inWords(write: Write, error = ""): string {
  const { via, method, content, fate = "unknown", status, problem } = write;
  const { url, tool } = isRecord(content) ? content : ({} as Record<string, unknown>);
  const what = method ? `${method} ${String(url).split("?", 1)}` : `${tool} on ${via.slice(via.indexOf(":") + 1)}`;
  // The account stands beside the error, which often is this very problem.
  const why = status ?? (problem && !error.includes(problem) ? problem : undefined);
  const became = isRedirected(write) ? "was redirected, and did not take effect there" : FATES[fate];
  return visible(`${what} ${became}${why === undefined ? "" : ` (${why})`}.`);
}

/** What went, what did not and what was held, in sentences for the person and for agents. */
export function accountOf({
  sent = [],
  ledTo = [],
  outcome = "running",
  result,
}: Pick<Hold, "sent" | "ledTo" | "outcome"> & { result?: { error?: Failure | undefined } | undefined }): string {
  const went = sent.some(({ fate }) => fate === "accepted");
  return [
    ...(sent.length > 0 ? sent.map((write) => inWords(write, result?.error?.message)) : ["Nothing was sent."]),
    ...(sent.some(({ unheard }) => unheard) ? ["The tool was no longer waiting, so its later steps did not run."] : []),
    ...ledTo.map((id) => `A write was held for the person's approval as ${id}.`),
    ...(went || outcome === "unknown" ? ADVICE[outcome] : []),
  ].join(" ");
}
