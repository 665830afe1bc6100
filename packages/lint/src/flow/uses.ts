import type { AnyNode } from "acorn";
import type { Loader, Target } from "../program/resolve.js";
import type { NodeOf } from "../program/source-file.js";
import { isRequire } from "./calls.js";
import { type Flow, startOf, stringOf, type Value } from "./value.js";

/** One place where a file loads another, in any form. */
export interface Import {
  /** The specifier as it is written. */
  node: AnyNode;
  /** Both are missing when the specifier is computed. */
  specifier?: string;
  target?: Target;
}

/** The expression that names what a node loads, if the node loads something. */
export function loadedBy(flow: Flow, node: AnyNode): [AnyNode, Loader] | undefined {
  if (node.type === "CallExpression") {
    const [name] = node.arguments;
    return name && isRequire(flow.evaluate(node.callee)) ? [name, "require"] : undefined;
  }
  return "source" in node && node.source ? [node.source, "import"] : undefined;
}

/** One call of a member of `ctx`. */
export interface DoorCall {
  node: NodeOf<"CallExpression">;
  /** Such as `events.emit`. */
  member: string;
  args: (Value | undefined)[];
  /** The tool, type, host, id or kind that the call is about, where that can be read. */
  subject?: string;
}

/** The host of an address, once enough of its start is known. */
export function hostOf(address: Value | undefined): string | undefined {
  const origin = /^https?:\/\/[^/?#]+[/?#]/i.exec(`${startOf(address)}${stringOf(address) ? "/" : ""}`)?.[0];
  return origin && URL.canParse(origin) ? new URL(origin).host : undefined;
}

export function doorCall(flow: Flow, node: AnyNode): DoorCall | undefined {
  if (node.type !== "CallExpression") return undefined;
  const callee = flow.evaluate(node.callee);
  if (callee?.kind !== "ctx") return undefined;
  const args = node.arguments.map(flow.evaluate);
  const [first] = args;
  const isByKind = callee.path === "memory.write" || callee.path === "push.offer";
  const subject =
    callee.path === "fetch" || callee.path === "http.fetch"
      ? hostOf(first)
      : stringOf(isByKind ? flow.member(first, "kind") : first);
  return { node, member: callee.path, args, subject };
}
