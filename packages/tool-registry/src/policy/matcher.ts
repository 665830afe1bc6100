import { Failure } from "../failure.js";
import { compilePattern } from "./fnmatch.js";

/** Whether any pattern of a list matches a name. */
export type Matcher = (name: string) => boolean;

// Names come from a model, so what is remembered about them has to be bounded.
const REMEMBERED_NAMES = 4096;
const LONGEST_REMEMBERED = 256;

export const isPatternList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((pattern) => typeof pattern === "string");

export function checkPatterns(patterns: unknown): void {
  if (isPatternList(patterns)) return;
  throw new Failure('patterns must be a list of strings, such as ["bakery.*"]', { code: "bad_patterns" });
}

/** Compiles a list of patterns. A name seen before costs one lookup, however long the list is. */
export function createMatcher(patterns: readonly string[]): Matcher {
  checkPatterns(patterns);
  const tests = patterns.map(compilePattern);
  const answers = new Map<string, boolean>();
  return (name) => {
    let answer = answers.get(name);
    if (answer === undefined) {
      answer = tests.some((test) => test(name));
      if (answers.size >= REMEMBERED_NAMES) answers.clear();
      if (name.length <= LONGEST_REMEMBERED) answers.set(name, answer);
    }
    return answer;
  };
}
