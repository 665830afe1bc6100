/** A closed bracket expression, an escaped character, or any other one. */
const PIECE = /\[([!^]?)((?:\\.|[^\\\]])*)\]|\\(.?)|./gsu;
/** Within brackets: a character, or a range. */
const MEMBER = /\\?(.)(?:-\\?(.))?/gsu;
/** A `[` that is met alone never closes, and matches nothing. */
const WILDCARDS: Record<string, string> = { "*": "*", "?": ".", "[": "[]" };

const pointOf = (character: string): number => character.codePointAt(0) ?? 0;
const literal = (character: string): string => character && `\\u{${pointOf(character).toString(16)}}`;

/** A reversed range still matches its two ends. */
const memberSource = (_: string, low: string, high = low): string =>
  literal(low) + (pointOf(low) < pointOf(high) ? "-" : "") + literal(high);

function pieceSource(piece: string, negated?: string, members?: string, escaped?: string): string {
  if (members !== undefined) return `[${negated && "^"}${members.replace(MEMBER, memberSource)}]`;
  return WILDCARDS[piece] ?? literal(escaped ?? piece);
}

/** Parses a pattern once, for many names. */
export function compilePattern(pattern: string): (name: string) => boolean {
  const start = /^\\?\./.test(pattern) ? "^" : "^(?!\\.)";
  // What lies between stars is found at its first place and never retried, so no pattern can backtrack for long.
  const parts = `${start}${pattern.replace(PIECE, pieceSource)}$`.split("*").map((part) => new RegExp(part, "gsu"));
  return (name) => {
    let at = 0;
    for (const part of parts) {
      part.lastIndex = at;
      if (!part.test(name)) return false;
      at = part.lastIndex;
    }
    return true;
  };
}

/**
 * Matches as Ruby's `File.fnmatch` does with no flags: case matters, `*` crosses `/` and inner dots, only a leading
 * dot must be spelled out, braces are literal, and an unclosed `[` matches nothing.
 *
 * @example
 * fnmatch("bakery.*", "bakery.orders"); // true
 */
export function fnmatch(pattern: string, name: string): boolean {
  return compilePattern(pattern)(name);
}
