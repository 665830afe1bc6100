import { isRecord, visible } from "@vyre/contract";
import { NextStack, Resolve, Stack } from "typebox/schema";

type Scope = ReturnType<typeof Stack>;
type Node = Record<string, unknown>;

/** Keywords whose schemas judge the same value. A loop through only these never ends. */
const SAME_VALUE = ["allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas", "dependencies"];
const OTHER_VALUE = `properties patternProperties additionalProperties unevaluatedProperties propertyNames items
prefixItems additionalItems unevaluatedItems contains $defs definitions`.split(/\s/);
const BY_NAME = ["properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions"];

function children(node: Node, keywords: string[]): Node[] {
  return keywords
    .flatMap((keyword) => (BY_NAME.includes(keyword) ? Object.values(node[keyword] ?? {}) : node[keyword]))
    .filter(isRecord);
}

/** A schema and every schema inside it. */
export function everyNode(root: Node): Node[] {
  return [root, ...children(root, [...SAME_VALUE, ...OTHER_VALUE]).flatMap(everyNode)];
}

function targets(node: Node, scope: Scope): { ref: string; schema: unknown; stack: Scope }[] {
  const { $ref, $dynamicRef, $recursiveRef } = node;
  const found = [];
  if (typeof $ref === "string") found.push({ ref: $ref, ...Resolve.Ref(scope, { $ref }) });
  if (typeof $dynamicRef === "string") {
    found.push({ ref: $dynamicRef, schema: Resolve.DynamicRef(scope, { $dynamicRef }), stack: scope });
  }
  if (typeof $recursiveRef === "string") {
    found.push({ ref: $recursiveRef, schema: Resolve.RecursiveRef(scope, { $recursiveRef }), stack: scope });
  }
  return found;
}

/** References that lead nowhere or in a circle, and patterns that are no regular expression. The compiler takes all. */
export function referenceProblems(root: Node): string[] {
  const problems = new Set<string>();
  const [open, done] = [new Set<Node>(), new Set<Node>()];
  const queue: [Node, Scope][] = [[root, Stack({}, root)]];

  function visit(node: Node, outer: Scope): void {
    if (open.has(node)) problems.add("a $ref leads back to itself without entering a property or an item");
    if (open.has(node) || done.has(node)) return;
    open.add(node);
    const scope = NextStack(outer, node);
    for (const { ref, schema, stack } of targets(node, scope)) {
      if (isRecord(schema)) visit(schema, stack);
      else if (typeof schema !== "boolean") problems.add(`$ref "${ref}" points at nothing in this schema`);
    }
    for (const pattern of [node.pattern, ...Object.keys(node.patternProperties ?? {})]) {
      try {
        if (typeof pattern === "string") new RegExp(pattern, "u");
      } catch (error) {
        problems.add(`pattern "${pattern}" is not valid with the u flag:${(error as Error).message.split(":").at(-1)}`);
      }
    }
    for (const child of children(node, SAME_VALUE)) visit(child, scope);
    for (const child of children(node, OTHER_VALUE)) queue.push([child, scope]);
    open.delete(node);
    done.add(node);
  }

  for (const [node, scope] of queue) visit(node, scope);
  return [...problems].map(visible);
}
