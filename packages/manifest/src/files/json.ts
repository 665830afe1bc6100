import { type DocumentNode, type Location, type MemberNode, parse, type ValueNode } from "@humanwhocodes/momoa";
import { LIMITS } from "@vyre/contract";
import { type Finding, type FindingCode, finding, type Place } from "@vyre/findings";
import type { Path } from "../checks/rule.js";

/** A JSON file that could be read, with a way back from each value to where it is written. */
export interface JsonFile {
  value: unknown;
  /** A path that is not in the file gives the place of its nearest parent. */
  locate(path: Path, code?: FindingCode): Place;
}

const CURLY_QUOTE = /[\u2018-\u201f\u00ab\u00bb]/;
const ABOUT_THE_KEY: (FindingCode | undefined)[] = ["unknown-key", "deprecated", "built-in-only", "replaces"];

function syntaxFinding(error: unknown, text: string, file: string): Finding {
  const { line = 1, column = 1, message } = error as Error & Partial<Location>;
  const place = { file, line, column };
  if (error instanceof RangeError) return finding("json-too-deep", { limit: LIMITS.jsonDepth }, place);
  if (text.trim() === "") return finding("json-syntax", { reason: "the file is empty" }, { file, line: 1, column: 1 });
  // A curly closing quote lets the string run on, so the parser may stop up to a line after it.
  const lines = text.split(/\r\n?|\n/, line);
  for (const number of [line, line - 1]) {
    const row = lines[number - 1] ?? "";
    const isClosed = number < line && row.split('"').length % 2 === 1;
    const quote = isClosed ? null : CURLY_QUOTE.exec(row);
    if (quote) return finding("curly-quotes", { quote: quote[0] }, { file, line: number, column: quote.index + 1 });
  }
  const reason = message.replace(/( found)?\.? \(\d+:\d+\)$/, "").replace(/^Unexpected/, "unexpected");
  return finding("json-syntax", { reason }, place);
}

const keyOf = ({ name }: MemberNode): string => (name.type === "String" ? name.value : name.name);

/** Parses JSON as people save it. Comments and trailing commas only warn. */
export function parseJson(text: string, file: string, findings: Finding[]): JsonFile | undefined {
  let document: DocumentNode;
  try {
    document = parse(text, { mode: "jsonc", allowTrailingCommas: true, tokens: true });
  } catch (error) {
    findings.push(syntaxFinding(error, text, file));
    return undefined;
  }
  const at = ({ loc }: { loc: { start: Location } }): Place => ({
    file,
    line: loc.start.line,
    column: loc.start.column,
  });

  let comma: Place | undefined;
  for (const token of document.tokens ?? []) {
    if (token.type.endsWith("Comment")) {
      findings.push(finding("json-comment", {}, at(token)));
      continue;
    }
    if (comma && (token.type === "RBrace" || token.type === "RBracket"))
      findings.push(finding("json-trailing-comma", {}, comma));
    comma = token.type === "Comma" ? at(token) : undefined;
  }

  const members = new Map<ValueNode, Map<string, MemberNode>>();
  let tooDeep: Place | undefined;
  function valueOfNode(node: ValueNode, depth: number): unknown {
    if (node.type !== "Object" && node.type !== "Array") return "value" in node ? node.value : null;
    if (depth === LIMITS.jsonDepth) {
      tooDeep ??= at(node);
      return null;
    }
    if (node.type === "Array") return node.elements.map(({ value }) => valueOfNode(value, depth + 1));
    const byKey = new Map<string, MemberNode>();
    members.set(node, byKey);
    for (const member of node.members) {
      const key = keyOf(member);
      const twin = byKey.get(key);
      if (twin)
        findings.push(finding("duplicate-key", { key, first: at(twin).line, second: at(member).line }, at(member)));
      byKey.set(key, member);
    }
    return Object.fromEntries([...byKey].map(([key, { value }]) => [key, valueOfNode(value, depth + 1)]));
  }
  const value = valueOfNode(document.body, 0);
  if (tooDeep) {
    findings.push(finding("json-too-deep", { limit: LIMITS.jsonDepth }, tooDeep));
    return undefined;
  }

  function locate(path: Path, code?: FindingCode): Place {
    let node = document.body;
    let place = at(node);
    for (const step of path) {
      const entry = node.type === "Array" ? node.elements[Number(step)] : members.get(node)?.get(String(step));
      if (!entry) break;
      node = entry.value;
      place = at(ABOUT_THE_KEY.includes(code) ? entry : node);
    }
    return place;
  }
  return { value, locate };
}
