import type { ServerContext } from "@modelcontextprotocol/server";

/** Runs a tool call with the signal that says that its client has given up on it. */
export type During = <Value>(context: ServerContext, call: (signal: AbortSignal) => Promise<Value>) => Promise<Value>;

/**
 * The tool calls under way at one endpoint. The SDK's own signal will not do there. It also aborts once the answer has
 * gone, when a held tool still runs, and it never hears of a cancel that comes in a request of its own.
 */
export function createCalls() {
  const running = new Set<{ agent: string | undefined; id: unknown; cancel(): void }>();
  return {
    of:
      (agent: string | undefined): During =>
      ({ mcpReq: { id, signal } }, call) => {
        const control = new AbortController();
        const entry = { agent, id, cancel: () => control.abort() };
        if (signal.aborted) entry.cancel();
        signal.addEventListener("abort", entry.cancel);
        running.add(entry);
        return call(control.signal).finally(() => {
          signal.removeEventListener("abort", entry.cancel);
          running.delete(entry);
        });
      },
    /** With no sessions, two clients of one name can use one id. Then neither call is cancelled. */
    cancel(agent: string | undefined, id: unknown): void {
      const [only, other] = [...running].filter((entry) => entry.agent === agent && entry.id === id);
      if (!other) only?.cancel();
    },
  };
}
