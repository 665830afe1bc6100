import { evaluate, type MemberNode, type ObjectNode, parse, type Token, tokenize } from "@humanwhocodes/momoa";
import { cut, type Format, lineBreak, type Path } from "./format.js";

const OPTIONS = { mode: "jsonc", allowTrailingCommas: true } as const;

const isSyntax = ({ type }: Token): boolean => !type.endsWith("Comment");

/** Editors create these files empty, or with a comment alone. */
const orEmptyObject = (text: string): string =>
  /^\s*\{/.test(text) || tokenize(text, OPTIONS).some(isSyntax)
    ? text
    : `${text.trim() && text.trimEnd() + lineBreak(text)}{}${lineBreak(text)}`;

/** Of two keys with one name, clients take the last. */
const memberOf = (object: ObjectNode, key: string | undefined): MemberNode | undefined =>
  object.members.findLast(({ name }) => name.type === "String" && name.value === key);

/** The deepest object on the way to a path's last key, and the keys that are left from there. */
function descend(text: string, path: Path): { object: ObjectNode; rest: Path; tokens: Token[] } {
  const { body, tokens = [] } = parse(text, { ...OPTIONS, tokens: true });
  let [object, rest] = [body as ObjectNode, path];
  while (rest.length > 1) {
    const inner = memberOf(object, rest[0])?.value;
    if (inner?.type !== "Object") break;
    [object, rest] = [inner, rest.slice(1)];
  }
  return { object, rest, tokens };
}

function add(original: string, path: Path, value: object): string {
  const text = orEmptyObject(original);
  const { object, rest } = descend(text, path);
  const { offset } = object.loc.start;
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
  const nested = rest.reduceRight((inner, key) => ({ [key]: inner }), value);
  const newLine = lineBreak(text) + outer;
  const member = ["", ...JSON.stringify(nested, null, step).split("\n").slice(1, -1)].join(newLine);

  // It goes first, where no neighbour needs a comma or loses its comment.
  const opening = /^\{([ \t]*\/\/.*)?/.exec(text.slice(offset))?.[0] ?? "{";
  const [before, after] = [text.slice(0, offset + opening.length), text.slice(offset + opening.length)];
  return before + member + (object.members.length > 0 ? "," : after.startsWith("}") ? newLine : "") + after;
}

function remove(text: string, path: Path): string {
  const { object, rest, tokens } = descend(text, path);
  const member = rest.length === 1 ? memberOf(object, rest[0]) : undefined;
  if (!member) return text;
  const [start, end] = [member.loc.start.offset, member.loc.end.offset];
  const next = tokens.find((token) => token.loc.start.offset >= end && isSyntax(token));
  const previous = tokens.findLast((token) => token.loc.end.offset <= start && isSyntax(token));
  let left = cut(text, start, next?.type === "Comma" ? next.loc.end.offset : end);
  if (next?.type !== "Comma" && previous?.type === "Comma")
    left = left.slice(0, previous.loc.start.offset) + left.slice(previous.loc.end.offset);
  const hasTwin = memberOf({ ...object, members: object.members.filter((other) => other !== member) }, rest[0]);
  return hasTwin ? remove(left, path) : left;
}

/** JSON with comments and trailing commas. */
export const jsonc: Format = { parse: (text) => evaluate(parse(orEmptyObject(text), OPTIONS).body), add, remove };
