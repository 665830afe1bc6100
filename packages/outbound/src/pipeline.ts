import { changed } from "@vyre/egress";

/** Sends a request. It rejects with `outcome_unknown` when a write may have arrived; any other code means it did not. */
export type Send = (request: Request) => Promise<Response>;

/**
 * One step on the way out. It may refuse, answer by itself, or pass a request on and look at the answer.
 * It reads a request's body with `bodyOf`, which leaves the request fit to be passed on.
 */
export type Stage = (request: Request, next: Send) => Promise<Response>;

const unread = (request: Request): Request => (request.bodyUsed ? changed(request, {}) : request);

/** Joins stages into one `Send`. A request meets them in order, then `last`. */
export function pipeline(stages: readonly Stage[], last: Send): Send {
  const joined =
    (next: Send, stage: Stage): Send =>
    async (request) =>
      stage(unread(request), next);
  return stages.reduceRight(joined, async (request) => last(unread(request)));
}
