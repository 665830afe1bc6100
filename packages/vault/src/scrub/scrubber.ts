import { LIMITS, VyreError } from "@vyre/contract";
import { textScrubber } from "./text.js";

/** Removes secrets from a string or a JSON value, keys included. What holds none is returned as it is, not copied. */
export type Scrub = <Value>(value: Value) => Value;

/** Leaves room for envelopes around a value that is itself at the limit. */
const MAX_DEPTH = 2 * LIMITS.jsonDepth;

export function createScrub(secrets: readonly string[]): Scrub {
  if (secrets.length === 0) return (value) => value;
  const scrubText = textScrubber(secrets);
  const hasNumber = secrets.some((secret) => /^[\d.-]+$/.test(secret));

  function walk(value: unknown, depth: number): unknown {
    if (typeof value === "string") return scrubText(value);
    if (typeof value === "number" && hasNumber) {
      const clean = scrubText(String(value));
      return clean === String(value) ? value : clean;
    }
    if (typeof value !== "object" || value === null) return value;
    if (depth === MAX_DEPTH) {
      throw new VyreError(
        "limit",
        `a value is circular or nests past the limit of ${LIMITS.jsonDepth} levels. Flatten it`,
      );
    }
    if (Array.isArray(value)) {
      const items = value.map((item) => walk(item, depth + 1));
      return items.every((item, index) => Object.is(item, value[index])) ? value : items;
    }
    let changed = false;
    const entries = Object.entries(value).map(([key, item]) => {
      const clean = [scrubText(key), walk(item, depth + 1)] as const;
      changed ||= clean[0] !== key || !Object.is(clean[1], item);
      return clean;
    });
    return changed ? Object.fromEntries(entries) : value;
  }

  return <Value>(value: Value) => walk(value, 0) as Value;
}

/** The secrets seen since the vault was opened. One that is replaced or removed may still be live, so it stays. */
export function createScrubber() {
  const known = new Set<string>();
  let current: Scrub | undefined;
  const snapshot = (): Scrub => (current ??= createScrub([...known]));
  return {
    snapshot,
    learn(secrets: readonly string[]): void {
      const before = known.size;
      for (const secret of secrets) known.add(secret);
      if (known.size > before) current = undefined;
    },
    forget(): void {
      known.clear();
      current = undefined;
    },
  };
}
