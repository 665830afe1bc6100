type Listener<Value> = (value: Value) => unknown;

/** A set of listeners that are called later, in order, and cannot harm the caller or each other. */
export function createListeners<Value>(onError?: (error: unknown) => void) {
  const listeners = new Set<{ listener: Listener<Value> }>();
  return {
    add(listener: Listener<Value>): () => void {
      const entry = { listener };
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    /** `read` makes each listener its own copy, or gives `undefined` when there is nothing to tell after all. */
    tell(read: () => Value | undefined): void {
      for (const entry of listeners) {
        Promise.resolve()
          .then(() => {
            const value = listeners.has(entry) ? read() : undefined;
            return value === undefined ? undefined : entry.listener(value);
          })
          .catch((error) => onError?.(error));
      }
    },
    clear: (): void => listeners.clear(),
  };
}
