import type { Program } from "../program/program.js";
import { fileOf } from "../program/source-file.js";
import { WHOLE } from "./exports.js";
import { evaluate } from "./expressions.js";
import { member } from "./members.js";
import { type Flow, ofNode, type Value } from "./value.js";

const MAX_DEPTH = 300;

type Table = Map<object, Map<string, Value | undefined>>;

function rowOf(table: Table, subject: object): Map<string, Value | undefined> {
  const row = table.get(subject) ?? new Map();
  table.set(subject, row);
  return row;
}

export function createFlow(program: Program, name?: string): Flow {
  const bindings: Table = new Map();
  let known: Table = new Map();
  let depth = 0;

  function deeper(work: () => Value | undefined): Value | undefined {
    if (depth >= MAX_DEPTH) return undefined;
    depth += 1;
    const value = work();
    depth -= 1;
    return value;
  }

  const flow: Flow = {
    name,
    exports: new Map(),
    evaluate: (node) => (node ? deeper(() => evaluate(flow, node)) : undefined),
    member: (owner, key) => (owner && key !== undefined ? member(flow, owner, key) : undefined),
    keyOf(node) {
      const key = node.type === "MemberExpression" ? node.property : node.key;
      if (key.type === "PrivateIdentifier") return `#${key.name}`;
      if (key.type === "Identifier" && !node.computed) return key.name;
      const value = flow.evaluate(key);
      return value?.kind === "constant" ? String(value.value) : undefined;
    },
    imported(specifier, at, loader) {
      const target = specifier === undefined ? undefined : program.resolve(specifier, fileOf(at).path, loader);
      if (target?.kind === "builtin") return ofNode(target.name === "process" ? "process" : `node:${target.name}`);
      const file = target?.kind === "file" ? program.load(target.path) : undefined;
      const all: Value | undefined = file && { kind: "exports", node: file.ast };
      return (loader === "require" && flow.member(all, WHOLE)) || all;
    },
    once(subject, key, work) {
      const row = rowOf(known, subject);
      if (!row.has(key)) row.set(key, undefined).set(key, deeper(work));
      return row.get(key);
    },
    bound: (subject, key = "") => bindings.get(subject)?.get(key),
    bind(subject, key, value) {
      if (flow.bound(subject, key)) return false;
      rowOf(bindings, subject).set(key, value);
      known = new Map();
      return true;
    },
  };
  return flow;
}
