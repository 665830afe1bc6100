import { VyreError } from "@vyre/contract";
import { explainDisk } from "./home/disk.js";

/** Runs work one piece at a time, in the order that it was asked for. */
export function createTurns() {
  let last: Promise<unknown> = Promise.resolve();
  let closed = false;
  return {
    take<Result>(work: () => Result | Promise<Result>): Promise<Result> {
      if (closed) return Promise.reject(new VyreError("closed", "Vyre is stopping. Try again"));
      const result = last.then(work).catch(explainDisk);
      last = result.catch(() => {});
      return result;
    },
    /** Refuses more, and resolves when what was asked for is done. */
    async close(): Promise<void> {
      closed = true;
      await last;
    },
  };
}
