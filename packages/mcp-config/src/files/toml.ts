import { isRecord } from "@vyre/contract";
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { cut, type Format, lineBreak, type Path } from "./format.js";

function parse(text: string): unknown {
  try {
    return getStaticTOMLValue(parseTOML(text));
  } catch (error) {
    throw error instanceof ParseError
      ? Object.assign(error, { line: error.lineNumber, column: error.column + 1 })
      : error;
  }
}

/** A JSON string is a TOML basic string, but for DEL, which TOML wants escaped. */
const quoted = (value: unknown): string => JSON.stringify(value).replaceAll("\x7f", "\\u007f");

const key = (name: string): string => (/^[\w-]+$/.test(name) ? name : quoted(name));

const pairs = (table: object): string[] =>
  Object.entries(table).map(([name, value]) => `${key(name)} = ${inline(value)}`);

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  return isRecord(value) ? `{ ${pairs(value).join(", ")} }` : quoted(value);
}

function add(text: string, path: Path, value: object): string {
  const eol = lineBreak(text);
  const gap = text.trim() === "" || text.endsWith(eol + eol) ? "" : text.endsWith(eol) ? eol : eol + eol;
  return text + gap + [`[${path.map(key).join(".")}]`, ...pairs(value), ""].join(eol);
}

/** A value may be spread over a table, its subtables and dotted keys. */
function remove(text: string, path: Path): string {
  const partsOf = (node: AST.TOMLTable | AST.TOMLKeyValue, parents: unknown[]): AST.Range[] => {
    const keys = node.type === "TOMLTable" ? node.resolvedKey : [...parents, ...getStaticTOMLValue(node.key)];
    if (path.every((name, at) => keys[at] === name)) return [node.range];
    return node.type === "TOMLTable" ? node.body.flatMap((pair) => partsOf(pair, keys)) : [];
  };
  const ranges = parseTOML(text).body[0].body.flatMap((node) => partsOf(node, []));
  return ranges.reduceRight((rest, [start, end]) => cut(rest, start, end), text);
}

/** TOML, as Codex has it. */
export const toml: Format = { parse, add, remove };
