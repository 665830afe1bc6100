import { enclosing, isFunction, type NodeOf, within } from "../program/source-file.js";
import { type Flow, type FunctionNode, isNode, ofNode, startOf, stringOf, type Value } from "./value.js";

type Call = NodeOf<"CallExpression" | "NewExpression">;

const CREATE_REQUIRE = ["node:module.createRequire", "node:module.Module.createRequire"];
const REQUIRE = ["require", "module.require", "process.mainModule.require", "process.getBuiltinModule"];

/** Whether calling this value loads a module by name. */
export const isRequire = (callee: Value | undefined): boolean => isNode(callee, ...REQUIRE);

/** Only what has an identity counts. A constant may be one branch of several. */
function returned(flow: Flow, fn: FunctionNode): Value | undefined {
  return flow.once(fn, "returns", () => {
    const results = fn.expression
      ? [fn.body]
      : within(fn.body).flatMap((node) =>
          node.type === "ReturnStatement" && enclosing(node, isFunction) === fn ? [node.argument] : [],
        );
    const values = results.map(flow.evaluate).filter((value) => value?.kind !== "constant" && value?.kind !== "prefix");
    // Of two object literals, either may be the one that is returned.
    return results.length === 1
      ? values[0]
      : values.find((value) => value && value.kind !== "object" && value.kind !== "array");
  });
}

/** `new URL(...)` is as good as its text, for telling the host. */
function address(flow: Flow, [given, base]: Call["arguments"]): Value | undefined {
  const value = flow.evaluate(given);
  const start = startOf(value) ?? "";
  if (!base || /^https?:/i.test(start)) return value;
  const origin = stringOf(flow.evaluate(base));
  const isRelative = /^(\.?\/[^/\\]|[\w-]+[/?])/.test(start) || /^[\w.-]*$/.test(stringOf(value) ?? ":");
  return origin && isRelative ? { kind: "prefix", text: `${origin}/` } : undefined;
}

/** What a call or a `new` gives. */
export function resultOf(flow: Flow, node: Call): Value | undefined {
  const { callee: written, arguments: args } = node;
  if (written.type === "MemberExpression" && flow.keyOf(written) === "bind") {
    return args.length <= 1 ? flow.evaluate(written.object) : undefined;
  }
  const callee = flow.evaluate(written);
  if (callee?.kind === "ctx" && (callee.path === "fetch" || callee.path === "vault.request"))
    return { kind: "response", member: callee.path };
  if (callee?.kind === "class") return { kind: "instance", node: callee.node };
  if (callee?.kind === "function") return returned(flow, callee.node);
  if (isRequire(callee)) return flow.imported(stringOf(flow.evaluate(args[0])), node, "require");
  if (isNode(callee, ...CREATE_REQUIRE)) return ofNode("require");
  if (isNode(callee, "Object.freeze", "Object.seal")) return flow.evaluate(args[0]);
  return isNode(callee, "URL", "node:url.URL") ? address(flow, args) : undefined;
}
