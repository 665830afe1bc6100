import { useEffect, useState } from "preact/hooks";

/** One value that several components follow. */
export interface Cell<Value> {
  get(): Value;
  set(value: Value): void;
  /** Returns its undo. */
  watch(listener: (value: Value) => void): () => void;
}

export function cell<Value>(initial: Value): Cell<Value> {
  let current = initial;
  const listeners = new Set<(value: Value) => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of [...listeners]) listener(value);
    },
    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function useCell<Value>(source: Cell<Value>): Value {
  const [value, setValue] = useState(source.get);
  useEffect(() => {
    setValue(source.get);
    return source.watch(() => setValue(source.get));
  }, [source]);
  return value;
}
