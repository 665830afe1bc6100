/**
 * A place that keeps vault keys, each under an id of its own, so that a new key never overwrites an old one.
 * Every member throws when the place cannot be reached.
 */
export interface KeySource {
  readonly kind: "keychain" | "file" | "memory";
  /** Where a key is kept, in words for a message. */
  describe(id: string): string;
  /** The key in hexadecimal, or `undefined` when there is none. */
  read(id: string): string | undefined;
  /** Returns once the key is durable. */
  write(id: string, key: string): void;
  remove(id: string): void;
}

/** Keeps the key in this process only, for tests and the harness. */
export function memoryKey(): KeySource {
  const keys = new Map<string, string>();
  return {
    kind: "memory",
    describe: () => "the memory of the process that made it",
    read: (id) => keys.get(id),
    write: (id, key) => void keys.set(id, key),
    remove: (id) => void keys.delete(id),
  };
}
