import type { AnyNode } from "acorn";
import { propertyOf } from "../flow/members.js";
import type { DoorCall } from "../flow/uses.js";
import { type Flow, startOf, type Value } from "../flow/value.js";
import { fileOf, placeOf } from "../program/source-file.js";
import type { Edit, Step } from "./edits.js";

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

const sourceOf = (node: AnyNode): string => fileOf(node).text.slice(node.start, node.end);

/** Reading it twice does the same as reading it once. */
const isName = (node: AnyNode): boolean =>
  node.type === "Identifier" ||
  node.type === "ThisExpression" ||
  (node.type === "MemberExpression" && !node.computed && isName(node.object));

/** Turns the second argument into the rest of the object. `teach` takes a string, or an object with `text`. */
function factEdits(flow: Flow, fact: AnyNode, value: Value | undefined): Edit[] | undefined {
  if (startOf(value) !== undefined) return [insert(fact.start, "text: "), insert(fact.end, " }")];
  if (value?.kind === "object") {
    // In `teach` the first argument wins over a kind in the object, and here the order would be the other way.
    if (propertyOf(flow, value, "kind") || (!flow.member(value, "text") && !propertyOf(flow, value, "text")))
      return undefined;
    if (fact.type !== "ObjectExpression") return [insert(fact.start, "..."), insert(fact.end, " }")];
    const opening = /^\{ ?/.exec(sourceOf(fact))?.[0] ?? "";
    return [{ start: fact.start, end: fact.start + opening.length, text: "" }];
  }
  if (!isName(fact)) return undefined;
  const name = sourceOf(fact);
  return [insert(fact.start, `...(typeof ${name} === "string" ? { text: ${name} } : `), insert(fact.end, ") }")];
}

/** Rewrites `ctx.memory.teach(kind, fact)` as `ctx.memory.write({ kind, text })`, where that means the same. */
export function teachStep(flow: Flow, { node, args }: DoorCall): Step {
  const place = placeOf(node);
  const left = (why: string) => ({
    place,
    says: `change ctx.memory.teach to ctx.memory.write({ kind, text }) by hand: ${why}`,
  });
  const { callee } = node;
  const [kind, fact, extra] = node.arguments;
  if (callee.type !== "MemberExpression" || callee.computed) return left("it is called under another name");
  if (!kind || !fact || extra || kind.type === "SpreadElement") return left("it is not given one kind and one fact");

  // A bracket around an argument lies outside its node, and an edit would land inside it.
  const between = [
    [callee.end, kind.start],
    [kind.end, fact.start],
    [fact.end, node.end],
  ];
  const glue = between.map(([from, to]) =>
    fileOf(node)
      .text.slice(from, to)
      .replace(/\/\*.*?\*\/|\/\/[^\n]*|[\s,?.]/gs, ""),
  );
  if (glue.join("") !== "()") return left("an argument is in brackets");
  const rest = factEdits(flow, fact, args[1]);
  if (!rest) return left("its fact may not be a string or an object with text");

  const rename = { start: callee.property.start, end: callee.property.end, text: "write" };
  return {
    place,
    says: "ctx.memory.teach is now ctx.memory.write",
    edits: [rename, insert(kind.start, "{ kind: "), ...rest],
  };
}
