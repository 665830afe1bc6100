import { isDeepStrictEqual } from "node:util";
import { VyreError } from "@vyre/contract";
import type { Proposal } from "@vyre/gate";
import { clearTimeout, setTimeout } from "../real-time.js";
import type { Run } from "../run.js";

/** How long a standard `fetch` waits for the person. */
const PATIENCE_MS = 15 * 60_000;

/** An HTTP answer, read whole, so that every request that joined a hold can have it. */
export interface Reply extends Pick<Response, "status" | "headers"> {
  bytes: Buffer;
}

/** A write that waits at the Gate. `ctx.vault.request` and `ctx.connections.call` answer it as `{ held }`. */
export class HeldWrite extends VyreError {
  constructor(readonly held: string) {
    super("held", `the request waits for the person as ${held}. It is sent when they approve it, so do not repeat it`);
  }
}

/** A standard `fetch` whose request is held. */
export interface Waiter {
  hold: string;
  module: string;
  run: Run | undefined;
  /** Ends its wait with an answer, or with what it should throw. */
  end(ending: Reply | Error): void;
}

/** The code that waits for held requests. It lives in memory: after a restart nothing waits. */
export type Waiters = ReturnType<typeof createWaiters>;

/** What a rejected request's code receives. */
export const refusedReply = (message: string): Reply => ({
  status: 403,
  headers: new Headers({ "content-type": "application/json" }),
  bytes: Buffer.from(JSON.stringify({ error: "declined", message })),
});

export function createWaiters() {
  const all = new Set<Waiter>();
  return {
    /** Resolves with the answer that the person's decision brings. Rejects with `HeldWrite` when the wait is over. */
    wait: (hold: string, module: string, run: Run | undefined, signal: AbortSignal): Promise<Reply> =>
      new Promise((resolve, reject) => {
        if (signal.aborted) throw new HeldWrite(hold);
        const giveUp = (): void => waiter.end(new HeldWrite(hold));
        const timer = setTimeout(giveUp, PATIENCE_MS).unref();
        const resume = run?.traffic.wait(hold);
        const waiter: Waiter = {
          hold,
          module,
          run,
          end(ending) {
            if (!all.delete(waiter)) return;
            clearTimeout(timer);
            resume?.();
            if (ending instanceof Error) reject(ending);
            else resolve(ending);
          },
        };
        all.add(waiter);
        signal.addEventListener("abort", giveUp, { once: true });
      }),
    of: (id: string): Waiter[] => [...all].filter(({ hold }) => hold === id),
    /** The same call by the same caller, if it has sent a part of its act and waits to send the rest. */
    halfDone({ via, content, caller, origin = caller, project }: Proposal): Waiter | undefined {
      const isSame = (run: Run): boolean =>
        isDeepStrictEqual([run.tool, run.origin, run.scope.project, run.input], [via, origin, project, content]);
      return [...all].find(({ run }) => run?.sent.length && isSame(run));
    },
    /** Whether any code of this module waits. */
    has: (name: string): boolean => [...all].some(({ module }) => module === name),
    /** Ends the waits of a module that is stopping. Its requests stay held. */
    release(name: string): void {
      for (const { module, hold, end } of all) if (module === name) end(new HeldWrite(hold));
    },
  };
}
