import jsTokens from "js-tokens";

/** A string or template in source code. A template's expressions read as `{}`. */
export interface SourceString {
  text: string;
  /** Whether it names what an `import`, `export ... from` or `require` loads. */
  imported: boolean;
  line: number;
  column: number;
}

const BEFORE_SPECIFIER = /(?:^| )(?<!\. )(?:from|import|import \(|require \()$/;
const IGNORED = /^(?:WhiteSpace|LineTerminatorSequence|\w+Comment)$/;

/** Bundlers write what is not ASCII as an escape. */
const unescaped = (text: string): string =>
  text.replace(/\\(?:x([\da-f]{2})|u([\da-f]{4}))/gi, (_, byte, unit) =>
    String.fromCharCode(Number.parseInt(byte ?? unit, 16)),
  );

/** Lists the strings of JavaScript or TypeScript. A tokenizer is enough, skips comments, and accepts any dialect. */
export function stringsOf(source: string, jsx: boolean): SourceString[] {
  const strings: SourceString[] = [];
  const openTemplates: SourceString[] = [];
  let recent: string[] = [];
  let line = 1;
  let column = 1;

  for (const { type, value } of jsx ? jsTokens(source, { jsx: true }) : jsTokens(source)) {
    const isHead = type === "TemplateHead";
    if (isHead || type === "StringLiteral" || type === "NoSubstitutionTemplate" || type === "JSXString") {
      const imported = BEFORE_SPECIFIER.test(recent.join(" "));
      const string = { text: value.slice(1, isHead ? -2 : -1), imported, line, column };
      strings.push(string);
      if (isHead) openTemplates.push(string);
    } else if (type === "TemplateMiddle" || type === "TemplateTail") {
      const template = type === "TemplateTail" ? openTemplates.pop() : openTemplates.at(-1);
      if (template) template.text += `{}${value.slice(1, type === "TemplateTail" ? -1 : -2)}`;
    }
    if (!IGNORED.test(type)) recent = [...recent.slice(-2), value];

    const lines = value.split("\n");
    line += lines.length - 1;
    column = (lines.length > 1 ? 1 : column) + (lines.at(-1)?.length ?? 0);
  }
  return strings.map((string) => ({ ...string, text: unescaped(string.text) }));
}
