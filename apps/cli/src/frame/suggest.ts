import { distance } from "fastest-levenshtein";

const letters = (word: string): string => [...word].sort().join("");

/** A sentence that names the nearest known word, or nothing when none is near. */
export function didYouMean(typed: string, known: readonly string[], prefix = ""): string {
  const wanted = typed.toLowerCase().replace(/^-+/, "");
  const cost = (candidate: string): number => {
    const word = candidate.toLowerCase().replace(/^-+/, "");
    const isSlip = letters(word) === letters(wanted) || (wanted.length > 2 && word.startsWith(wanted));
    return Math.min(distance(wanted, word), isSlip ? 1 : Number.POSITIVE_INFINITY);
  };
  const [best] = known.filter((word) => cost(word) <= (wanted.length > 4 ? 2 : 1)).sort((a, b) => cost(a) - cost(b));
  return best === undefined ? "" : `. Did you mean ${prefix}${best}?`;
}
