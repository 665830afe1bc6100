import { coversEvent, type Log, toFailure, VyreError } from "@vyre/contract";

type Listener = (...args: never[]) => unknown;

/** Listeners under a name: an event pattern or a setting key. */
export type Listeners = ReturnType<typeof createListeners>;

export function createListeners(log: Log) {
  const entries = new Set<{ name: string; listener: Listener }>();

  async function tryListener(listener: Listener, subject: string, args: unknown[]): Promise<void> {
    try {
      await listener(...(structuredClone(args) as never[]));
    } catch (thrown) {
      log.error(`a listener for ${subject} threw: ${toFailure(thrown).message}`);
    }
  }

  return {
    add(name: string, listener: Listener): () => void {
      if (typeof listener !== "function") {
        throw new VyreError("bad_input", `the listener for ${name} is not a function. Pass one as the second argument`);
      }
      const entry = { name, listener };
      entries.add(entry);
      return () => void entries.delete(entry);
    },
    /** Calls every listener whose name covers `subject`, and resolves when all have finished. */
    notify: (subject: string, ...args: unknown[]): Promise<unknown> =>
      Promise.all(
        [...entries]
          .filter(({ name }) => coversEvent(name, subject))
          .map(({ listener }) => tryListener(listener, subject, args)),
      ),
    names: (): string[] => [...entries].map(({ name }) => name),
  };
}
