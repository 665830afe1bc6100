const STAR = Symbol("*");

/** A star, or a test of one code point. */
type Token = typeof STAR | ((point: number) => boolean);

const pointOf = (character: string): number => character.codePointAt(0) ?? 0;

/** Reads a bracket expression from just after its `[`. Answers nothing if it never closes. */
function readBracket(characters: string[], start: number): { token: Token; next: number } | undefined {
  const negated = characters[start] === "!" || characters[start] === "^";
  let at = negated ? start + 1 : start;
  const take = (): string | undefined => {
    if (characters[at] === "\\") at++;
    return characters[at++];
  };
  const ranges: [low: number, high: number][] = [];
  while (characters[at] !== "]") {
    const low = take();
    let high = low;
    if (characters[at] === "-" && characters[at + 1] !== "]") {
      at++;
      high = take();
    }
    if (low === undefined || high === undefined) return undefined;
    ranges.push([pointOf(low), pointOf(high)]);
  }
  // A reversed range still matches its two ends.
  const holds = (point: number): boolean =>
    ranges.some(([low, high]) => point === low || point === high || (point > low && point < high));
  return { token: (point) => holds(point) !== negated, next: at + 1 };
}

function tokenize(pattern: string): Token[] | undefined {
  const characters = [...pattern];
  const tokens: Token[] = [];
  for (let at = 0; at < characters.length; ) {
    const character = characters[at++];
    if (character === "*") {
      tokens.push(STAR);
    } else if (character === "?") {
      tokens.push(() => true);
    } else if (character === "[") {
      const bracket = readBracket(characters, at);
      if (!bracket) return undefined;
      tokens.push(bracket.token);
      at = bracket.next;
    } else {
      const literal = character === "\\" ? characters[at++] : character;
      if (literal === undefined) break;
      const wanted = pointOf(literal);
      tokens.push((point) => point === wanted);
    }
  }
  return tokens;
}

/** Only the latest star is ever retried, so the work is at most tokens times characters. */
function matchTokens(tokens: Token[], name: string): boolean {
  const after = (index: number): number => index + ((name.codePointAt(index) ?? 0) > 0xffff ? 2 : 1);
  let next = 0;
  let retryToken = -1;
  let retryAt = 0;
  for (let at = 0; at < name.length; ) {
    const token = tokens[next];
    if (token === STAR) {
      retryToken = ++next;
      retryAt = at;
      if (next === tokens.length) return true;
    } else if (token?.(name.codePointAt(at) ?? 0)) {
      next++;
      at = after(at);
    } else if (retryToken >= 0) {
      next = retryToken;
      retryAt = after(retryAt);
      at = retryAt;
    } else {
      return false;
    }
  }
  while (tokens[next] === STAR) next++;
  return next === tokens.length;
}

/** Parses a pattern once, for many names. */
export function compilePattern(pattern: string): (name: string) => boolean {
  const tokens = tokenize(pattern);
  const namesLeadingDot = /^\\?\./.test(pattern);
  return (name) => !!tokens && (namesLeadingDot || !name.startsWith(".")) && matchTokens(tokens, name);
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
