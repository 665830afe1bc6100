import { type Answer, type Caller, VyreError } from "@vyre/contract";
import type { Write as Sent } from "@vyre/gate";
import type { Verdict, Write } from "@vyre/plans";
import { elapsed } from "./real-time.js";

/** The writes of one call, or of one request that has a record of its own. */
export interface Tally {
  /** The hold or act on which they are stored. */
  id?: string | undefined;
  sent: Sent[];
  /** The holds of those that were not covered. */
  held: string[];
  /** The call that this is part of. Its tally has these writes too. */
  within?: Tally | undefined;
}

/** What the host remembers about a call while it runs. */
export interface Run extends Tally {
  tool: string;
  input: unknown;
  /** The id of the outermost caller. */
  origin: string;
  /** How many `ctx.call`s led here. */
  depth: number;
  within?: Run | undefined;
  /** The id of the event whose listener led here. */
  causedBy?: number | undefined;
  scope: Pick<Caller, "project" | "thread">;
  /** Nobody will hear how it ends, so it may write no more: it ran out of time, or a twin carries on in its place. */
  isGivenUp?: boolean;
  /** A driver sets this to hear that the host has given up on the call. An `AbortSignal` would cost more than the call. */
  onGiveUp?: () => void;
  /** Aborts when the caller cancels. The host still waits, to learn how the call ended. */
  cancel?: AbortSignal | undefined;
  /** Judges a write by the send plan, while a cleared run lasts. */
  take?: ((write: Write) => Verdict) | undefined;
  traffic: Traffic;
  /** How it ended. */
  answer?: Answer;
  /** Its `run` returned, though perhaps with a result that cannot be carried. */
  returned?: boolean;
}

export function openRun(
  call: Pick<Run, "tool" | "input" | "origin" | "scope" | "cancel" | "within" | "causedBy">,
): Run {
  const { tool, input, origin, scope, cancel, within, causedBy } = call;
  const depth = within ? within.depth + 1 : 0;
  return { tool, input, origin, scope, cancel, within, causedBy, depth, sent: [], held: [], traffic: new Traffic() };
}

/** Whether a run, or one that it is part of, may write no more. */
export const isGivenUp = (run: Run | undefined): boolean =>
  run !== undefined && (run.isGivenUp || isGivenUp(run.within));

/** @throws `timeout` for such a run. Its caller has heard that it is over, and may well have called again. */
export function refuseGivenUp(run: Run | undefined): void {
  if (isGivenUp(run))
    throw new VyreError("timeout", "the call behind this ran out of time or repeats another, so nothing is sent");
}

/** Resolves once a run has its answer. */
export const endOf = (run: Run): Promise<void> => run.traffic.until(() => run.answer !== undefined);

/** The modules whose own work waits for this call: its caller, and each that the chain of calls has come through. */
export function modulesBehind({
  caller,
  within,
  approval,
}: {
  caller: Caller;
  within?: Run | undefined;
  approval?: object;
}): string[] {
  // An approval and a page's call come in a module's name, but it is the person who waits for them.
  if (caller.who !== "module" || caller.slot || approval) return [];
  const names = [caller.name, /^module:(.*)/.exec(within?.origin ?? "")?.[1]];
  for (let run = within; run; run = run.within) names.push(run.tool.split(".")[0]);
  return names.filter((name) => name !== undefined);
}

/** A run's writes that are under way. One that the module does not wait for still belongs to the run. */
export class Traffic {
  /** The holds for which its requests wait, one entry for each request. */
  readonly waitingFor: string[] = [];
  #writes = 0;
  #resumedAt = Number.NEGATIVE_INFINITY;
  readonly #watchers: (() => void)[] = [];

  /** No write is on its way: each has its answer, or waits at the Gate. */
  get isStill(): boolean {
    return this.#writes === this.waitingFor.length;
  }

  /** The person's time is not the module's, so after a wait at the Gate a call has all of `ms` again. */
  moreMs(ms: number): number {
    return this.waitingFor.length > 0 ? ms : this.#resumedAt + ms - elapsed();
  }

  track<Value>(write: Promise<Value>): Promise<Value> {
    this.#writes++;
    return write.finally(() => {
      this.#writes--;
      this.changed();
    });
  }

  /** Notes that a request waits for this hold. Returns its undo. */
  wait(hold: string): () => void {
    this.waitingFor.push(hold);
    this.changed();
    return () => {
      this.waitingFor.splice(this.waitingFor.indexOf(hold), 1);
      this.#resumedAt = elapsed();
    };
  }

  changed(): void {
    for (const watcher of this.#watchers) watcher();
  }

  /** Calls the watcher now, and after each change for as long as the run lasts. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
    watcher();
  }

  until(isReached: () => boolean): Promise<void> {
    return new Promise((resolve) => this.watch(() => isReached() && resolve()));
  }
}
