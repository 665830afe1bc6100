import { wordingFindings } from "@vyre/manifest/core";
import type { AnyNode } from "acorn";
import { propertyOf } from "../flow/members.js";
import { type Flow, startOf } from "../flow/value.js";
import { placeOf } from "../program/source-file.js";
import type { Rule } from "./rule.js";

/** The keys of an argument that people and agents read. No other string in the code is Vyre's business. */
const SHOWN: Record<string, [argument: number, keys: string[]]> = {
  tool: [1, ["description", "input", "output", "examples"]],
  "push.offer": [0, ["title", "body"]],
};

/** Every piece of text that is known to be in a value, with the node that it is written at. */
function textsIn(flow: Flow, root: AnyNode): Map<AnyNode, string> {
  const texts = new Map<AnyNode, string>();
  const nodes = new Set([root]);
  for (const node of nodes) {
    const value = flow.evaluate(node);
    const text = startOf(value);
    if (value?.kind !== "constant" && node.type === "TemplateLiteral")
      texts.set(node, node.quasis.map(({ value }) => value.cooked).join(" "));
    else if (text) texts.set(node, text);
    const parts = value?.kind === "object" ? value.node.properties : value?.kind === "array" ? value.node.elements : [];
    for (const part of parts) {
      // Fakes stand in for a vendor's answers, and nobody is shown them.
      if (!part || (part.type === "Property" && flow.keyOf(part) === "fakes")) continue;
      nodes.add(part.type === "Property" ? part.value : part.type === "SpreadElement" ? part.argument : part);
    }
  }
  return texts;
}

/** Plain words and the sample world, in what a module shows. */
export const wording: Rule = {
  door({ member, subject, args }, { flow, manifest, add }) {
    const [argument = 0, keys = []] = Object.hasOwn(SHOWN, member) ? (SHOWN[member] ?? []) : [];
    for (const key of keys) {
      const written = propertyOf(flow, args[argument], key)?.value;
      const where = `${(member === "tool" && subject) || `ctx.${member}`} ${key}`;
      for (const [node, text] of written ? textsIn(flow, written) : []) {
        wordingFindings(text, {
          where,
          exampleOf: key === "examples" ? manifest : undefined,
          place: placeOf(node),
        }).forEach(add);
      }
    }
  },
};
