const SKIPPED = /[ \t\n\f\r\uFEFF]+|--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/;
const QUOTED = /'[^']*'?|"[^"]*"?|`[^`]*`?|\[[^\]]*\]?/;
const WORD = /[:@#]?[\w$\u0080-\uffff]+/;
const TOKEN = new RegExp(`${SKIPPED.source}|(${QUOTED.source}|${WORD.source}|[^])`, "g");

/** Splits SQL as SQLite does, far enough to tell words from quoted text and comments. */
function* tokens(sql: string): Generator<string> {
  for (const [, token] of sql.matchAll(TOKEN)) if (token !== undefined) yield token;
}

/** The named parameters that the SQL mentions, each with its `:`, `@` or `$`. */
export function parameterNames(sql: string): string[] {
  return /[:@$]/.test(sql) ? [...new Set(tokens(sql))].filter((token) => /^[:@$]./.test(token)) : [];
}

/** The first word of each statement, in capitals. A trigger and its body count as one statement. */
export function statementVerbs(sql: string): string[] {
  const verbs: string[] = [];
  let words: string[] = [];
  for (const token of tokens(sql)) {
    if (token === ";") {
      const isTrigger = /^CREATE (TEMP |TEMPORARY )?TRIGGER\b/.test(words.slice(0, 3).join(" "));
      if (isTrigger && !(words.at(-1) === "END" && words.at(-2) === ";")) words.push(token);
      else words = [];
    } else if (words.push(token.toUpperCase()) === 1) verbs.push(token.toUpperCase());
  }
  return verbs;
}
