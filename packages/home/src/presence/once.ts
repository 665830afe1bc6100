import { randomBytes } from "node:crypto";

/** Values in memory under keys that cannot be guessed, each for a short time. */
export interface Once<Value> {
  /** Answers the key. Past the limit, the oldest value goes. */
  put(value: Value, key?: string): string;
  peek(key: string): Value | undefined;
  /** Answers the value to one caller only. */
  take(key: string): Value | undefined;
  size(): number;
}

export const randomKey = (): string => randomBytes(24).toString("base64url");

/** Keeps at most `max` values under random keys, each for `ms` and to be taken once. */
export function createOnce<Value>({ ms, max, now }: { ms: number; max: number; now(): number }): Once<Value> {
  const kept = new Map<string, { value: Value; until: number; timer: NodeJS.Timeout }>();
  function peek(key: string): Value | undefined {
    const entry = kept.get(key);
    return entry && entry.until > now() ? entry.value : undefined;
  }
  function take(key: string): Value | undefined {
    const value = peek(key);
    clearTimeout(kept.get(key)?.timer);
    kept.delete(key);
    return value;
  }
  return {
    peek,
    take,
    size: () => kept.size,
    put(value, key = randomKey()) {
      // The clock decides what is valid. The timer only sees to it that a secret does not linger in memory.
      kept.set(key, { value, until: now() + ms, timer: setTimeout(take, ms, key).unref() });
      for (const old of [...kept.keys()].slice(0, -max)) take(old);
      return key;
    },
  };
}
