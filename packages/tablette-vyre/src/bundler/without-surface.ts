import { type AnyNode, type Expression, type Program, parse } from "acorn";
import { findNodeAt, simple } from "acorn-walk";

interface Edit {
  start: number;
  end: number;
  text: string;
}

const keyOf = (node: AnyNode): unknown => {
  if (node.type !== "Property" || node.computed) return undefined;
  return node.key.type === "Identifier" ? node.key.name : node.key.type === "Literal" && node.key.value;
};

/** At the top level no name is shadowed, so these are surely calls into React, and safe to drop when unused. */
function* reactCalls({ body }: Program): Generator<Expression> {
  const imports = body.filter((node) => node.type === "ImportDeclaration");
  const fromReact = imports.filter(({ source }) => /^react(\/|$)/.test(String(source.value)));
  const names = new Set(fromReact.flatMap(({ specifiers }) => specifiers.map(({ local }) => local.name)));
  for (const statement of body) {
    const declaration = "declaration" in statement ? statement.declaration : statement;
    if (declaration?.type !== "VariableDeclaration") continue;
    for (const { init } of declaration.declarations) {
      if (init?.type !== "CallExpression") continue;
      const callee = init.callee.type === "MemberExpression" ? init.callee.object : init.callee;
      if (callee.type === "Identifier" && names.has(callee.name)) yield init;
    }
  }
}

function editsOf(program: Program): Edit[] {
  const edits: Edit[] = [];
  for (const call of reactCalls(program)) {
    const isLazy = findNodeAt(call, undefined, undefined, "ImportExpression") !== undefined;
    edits.push({ start: call.start, end: isLazy ? call.end : call.start, text: isLazy ? "{}" : "/* @__PURE__ */ " });
  }
  simple(program, {
    ObjectExpression({ properties }) {
      const surface = properties.find((property) => keyOf(property) === "Surface");
      if (surface?.type !== "Property" || !properties.some((property) => keyOf(property) === "createTools")) return;
      // A value that is plainly no component stays, for the validator to judge.
      const { value, start, end } = surface;
      if (value.type === "Literal" || (value.type === "Identifier" && value.name === "undefined")) return;
      edits.push({ start, end, text: "Surface: {}" });
    },
  });
  return edits;
}

/**
 * Replaces a descriptor's Surface with an empty object, so that the bundler drops its code and its browser libraries.
 * Also lists the imports that are only there for their effect, which must be kept.
 */
export function withoutSurface(source: string): { code: string; effects: string[] } {
  let program: Program;
  try {
    program = parse(source, { ecmaVersion: "latest", sourceType: "module" });
  } catch {
    // The bundler reports the syntax error with its line, or accepts what is only valid as CommonJS.
    return { code: source, effects: [] };
  }
  let code = "";
  let done = 0;
  for (const { start, end, text } of editsOf(program).sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    code += source.slice(done, start) + text;
    done = end;
  }
  const effects = program.body.flatMap((node) =>
    node.type === "ImportDeclaration" && node.specifiers.length === 0 ? String(node.source.value) : [],
  );
  return { code: code + source.slice(done), effects };
}
