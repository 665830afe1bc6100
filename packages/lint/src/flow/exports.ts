import type { AnyNode } from "acorn";
import { isFunction, type NodeOf, variableOf, within } from "../program/source-file.js";
import { type Flow, isNode, type Value } from "./value.js";
import { nameOf } from "./variables.js";

type Exports = Map<string, () => Value | undefined>;

/** The key under which a CommonJS file's whole `module.exports` is listed. */
export const WHOLE = "module.exports";

const MAX_STARS_DEEP = 16;

/** The names that a declaration makes. */
function declared(declaration: AnyNode): NodeOf<"Identifier">[] {
  const isNamed = isFunction(declaration) || declaration.type === "ClassDeclaration";
  const targets = declaration.type === "VariableDeclaration" ? declaration.declarations.map(({ id }) => id) : [];
  return (isNamed && declaration.id ? [declaration.id] : targets.flatMap(within)).filter(
    (node): node is NodeOf<"Identifier"> => {
      const variable = variableOf(node);
      return typeof variable === "object" && variable.name === node;
    },
  );
}

/** The export that `module.exports = ...`, `module.exports.key = ...` or `exports.key = ...` sets. */
function assignedKey(flow: Flow, { left }: NodeOf<"AssignmentExpression">): string | undefined {
  if (left.type !== "MemberExpression") return undefined;
  if (isNode(flow.evaluate(left), WHOLE)) return WHOLE;
  return isNode(flow.evaluate(left.object), "exports", WHOLE) ? flow.keyOf(left) : undefined;
}

function exportsOf(flow: Flow, program: NodeOf<"Program">, depth = 0): Exports {
  const listed = flow.exports.get(program);
  if (listed) return listed;
  const table: Exports = new Map();
  flow.exports.set(program, table);
  const from = (source: NodeOf<"Literal">) => flow.imported(String(source.value), source, "import");

  for (const node of program.body) {
    if (node.type === "ExportDefaultDeclaration") table.set("default", () => flow.evaluate(node.declaration));
    else if (node.type === "ExportNamedDeclaration") {
      const { source, specifiers, declaration } = node;
      for (const { exported, local } of specifiers) {
        table.set(nameOf(exported), () => (source ? flow.member(from(source), nameOf(local)) : flow.evaluate(local)));
      }
      for (const name of declaration ? declared(declaration) : []) table.set(name.name, () => flow.evaluate(name));
    } else if (node.type === "ExportAllDeclaration") {
      const all = from(node.source);
      if (node.exported) table.set(nameOf(node.exported), () => all);
      else if (all?.kind === "exports" && depth < MAX_STARS_DEEP) {
        for (const [key, value] of exportsOf(flow, all.node, depth + 1)) {
          if (key !== "default" && key !== WHOLE && !table.has(key)) table.set(key, value);
        }
      }
    } else if (node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
      const { right } = node.expression;
      const key = assignedKey(flow, node.expression);
      if (key !== undefined) table.set(key, () => flow.evaluate(right));
    }
  }
  return table;
}

/** One export of a file, ES module or CommonJS. */
export function exportOf(flow: Flow, program: NodeOf<"Program">, key: string): Value | undefined {
  const table = exportsOf(flow, program);
  const own = table.get(key);
  if (own) return own();
  const whole = table.get(WHOLE)?.();
  // A CommonJS file's default export is everything that it exports.
  if (key === "default") return table.has(WHOLE) ? whole : { kind: "exports", node: program };
  return flow.member(whole, key);
}
