/** Sends a request. It rejects with `outcome_unknown` when a write may have arrived; any other code means it did not. */
export type Send = (request: Request) => Promise<Response>;

/** One step on the way out. It may refuse, answer by itself, or pass a request on and look at the answer. */
export type Stage = (request: Request, next: Send) => Promise<Response>;

/** Joins stages into one `Send`. A request meets them in order, then `last`. */
export function pipeline(stages: readonly Stage[], last: Send): Send {
  return stages.reduceRight<Send>((next, stage) => async (request) => stage(request, next), last);
}
