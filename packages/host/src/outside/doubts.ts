import { fingerprint, type Proposal, type Write } from "@vyre/gate";
import { setTimeout } from "../real-time.js";
import { endOf, isGivenUp, type Run, type Tally } from "../run.js";

/** How long after its call an act that went unheard is remembered. */
const KEPT_MS = 15 * 60_000;

type Act = Pick<Proposal, "module" | "via" | "identity" | "content">;

/** One act on record, and whether it may have gone without its maker knowing. */
interface Doubt {
  id: string;
  stands(): boolean;
}

/** A write is a retry only in the same call or a repeat of it. Other calls may well begin with the same request. */
const keyOf = ({ module, via, identity, content }: Act, during?: Run): string =>
  fingerprint(module, via, identity ?? content, during?.tool, during?.input);
const mayHaveGone = ({ fate }: Write): boolean => fate !== "refused" && fate !== "unsent";
const isUnheard = (run: Run | undefined): boolean => isGivenUp(run) || run?.cancel?.aborted === true;

/**
 * The acts whose repeat is most likely a retry: their maker gave up on them, or their call still runs and their fate
 * is unknown. The Gate knows only those that have ended as `unknown`.
 */
export type Doubts = ReturnType<typeof createDoubts>;

export function createDoubts() {
  const all = new Map<string, Doubt>();
  const standing = (key: string): string | undefined => (all.get(key)?.stands() ? all.get(key)?.id : undefined);
  const forget = (key: string, doubt: Doubt) => all.get(key) === doubt && all.delete(key);

  /** What is kept holds nothing of the call. */
  function keep(key: string, id: string): void {
    const doubt = { id, stands: () => true };
    all.set(key, doubt);
    setTimeout(forget, KEPT_MS, key, doubt).unref();
  }

  function watch(key: string, doubt: Doubt, ended: Promise<unknown>): void {
    if (!standing(key)) all.set(key, doubt);
    void ended.then(() => (doubt.stands() ? keep(key, doubt.id) : forget(key, doubt)));
  }

  return {
    /** The record that this act would repeat. */
    twinOf: (act: Act, during?: Run): string | undefined => (all.size > 0 ? standing(keyOf(act, during)) : undefined),
    /** Follows a cleared call, in case its caller gives up on it, or its code on a write. */
    watchCall(act: Act, run: Run, isRecorded: boolean): void {
      const stands = () =>
        run.cancel?.aborted
          ? !run.answer || !isRecorded || run.sent.some(mayHaveGone)
          : run.sent.some((write) => write.unheard && mayHaveGone(write));
      if (run.id) watch(keyOf(act), { id: run.id, stands }, endOf(run));
    },
    /** Follows one write until it has been `sent`, and the calls that it is part of have ended. */
    watchWrite(
      { held, signal }: { held: Act; signal?: AbortSignal },
      write: Write,
      tallies: Tally[],
      sent: Promise<unknown>,
    ): void {
      const runs = tallies.filter((tally): tally is Run => "traffic" in tally);
      const [run] = runs;
      const stands = () =>
        write.fate === "unknown"
          ? runs.some(({ answer }) => !answer)
          : mayHaveGone(write) && (signal?.aborted || isUnheard(run));
      watch(keyOf(held, run), { id: tallies[0]?.id ?? "", stands }, Promise.allSettled([sent, ...runs.map(endOf)]));
    },
  };
}
