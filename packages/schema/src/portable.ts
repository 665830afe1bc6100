import { isRecord, type JsonSchema } from "@vyre/contract";

type Fits = (value: unknown) => boolean;

const TYPES: unknown[] = ["null", "boolean", "object", "array", "number", "integer", "string"];
/** Roughly how large `$ref`s may unfold. What lies past it accepts anything. */
const MAX_CHARS = 100_000;
const CHARS_PER_NODE = 50;
const MAX_DEPTH = 24;

const isText = (value: unknown): value is string => typeof value === "string";
const isCount: Fits = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const isFlag: Fits = (value) => typeof value === "boolean";
const isSetOf = (fits: Fits): Fits => {
  return (value) =>
    Array.isArray(value) && value.length > 0 && value.every(fits) && new Set(value).size === value.length;
};
const isType: Fits = (value) => TYPES.includes(value);

function isPattern(value: unknown): boolean {
  try {
    return isText(value) && Boolean(new RegExp(value, "u"));
  } catch {
    return false;
  }
}

/** Keywords that mean the same in every dialect, and are cheap to check. */
const SHAPE: Record<string, Fits> = {
  type: (value) => isType(value) || isSetOf(isType)(value),
  title: isText,
  description: isText,
  deprecated: isFlag,
  const: () => true,
  enum: isSetOf(() => true),
  required: isSetOf(isText),
  minimum: Number.isFinite,
  maximum: Number.isFinite,
  exclusiveMinimum: Number.isFinite,
  exclusiveMaximum: Number.isFinite,
  minLength: isCount,
  maxLength: isCount,
  minItems: isCount,
  maxItems: isCount,
  minProperties: isCount,
  maxProperties: isCount,
};

/** Keywords that help a model to write input, but on which validators differ or can stall. */
const HINTS: Record<string, Fits> = {
  ...SHAPE,
  default: () => true,
  examples: Array.isArray,
  format: isText,
  pattern: isPattern,
  uniqueItems: isFlag,
  multipleOf: (value) => Number.isFinite(value) && (value as number) > 0,
};

function follow(root: unknown, ref: unknown): unknown {
  if (!isText(ref) || !/^#(\/|$)/.test(ref)) return undefined;
  let node = root;
  for (const step of ref.split("/").slice(1)) {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    node = typeof node === "object" && node && Object.hasOwn(node, key) ? Reflect.get(node, key) : undefined;
  }
  return node;
}

/** The fixed members of a tuple, as any draft writes them, and what may follow: `false` when nothing does. */
function itemsOf({ prefixItems, items, additionalItems, maxItems }: JsonSchema): { members: unknown[]; rest: unknown } {
  const [members, rest] = Array.isArray(items) ? [items, additionalItems] : [prefixItems, items];
  if (!Array.isArray(members)) return { members: [], rest };
  return { members, rest: typeof maxItems === "number" && maxItems <= members.length ? false : rest };
}

/**
 * Rebuilds a schema from the well-formed keywords that every client compiles, with local `$ref`s unfolded.
 * One schema that a client cannot compile costs it the whole list. The result never refuses what the original accepts.
 */
export function portableSchema(root: unknown, use: "input" | "output"): JsonSchema {
  const keywords = use === "input" ? HINTS : SHAPE;
  let chars = 0;

  function rebuild(node: unknown, parents: unknown[]): JsonSchema {
    if (!isRecord(node) || parents.includes(node) || parents.length > MAX_DEPTH || chars > MAX_CHARS) return {};
    const child = (value: unknown) => rebuild(value, [...parents, node]);
    const schema: JsonSchema = {};
    for (const [key, value] of Object.entries(node)) {
      if (Object.hasOwn(keywords, key) && keywords[key]?.(value)) schema[key] = value;
    }
    const branches = [node.anyOf, node.oneOf, node.allOf].flat().length;
    chars += CHARS_PER_NODE + branches + JSON.stringify([schema, Object.keys(node.properties ?? {})]).length;
    if (isRecord(node.properties)) {
      schema.properties = Object.fromEntries(Object.entries(node.properties).map(([key, sub]) => [key, child(sub)]));
    }
    // Each of these two covers only what its dropped sibling does not, so it has to go with it.
    if (node.additionalProperties !== undefined && node.patternProperties === undefined) {
      const rest = node.additionalProperties;
      schema.additionalProperties = typeof rest === "boolean" ? rest : child(rest);
    }
    // VS Code and Codex refuse an array with no `items`, and know no tuple.
    if (node.items !== undefined || [node.type].flat().includes("array")) {
      const { members, rest } = itemsOf(node);
      const inOrder = members.map(child);
      const kinds = rest === false ? inOrder : [...inOrder, child(rest)];
      const distinct = [...new Map(kinds.map((kind) => [JSON.stringify(kind), kind]))];
      const takesAnything = distinct.length === 0 || distinct.some(([text]) => text === "{}");
      const anyOf = distinct.map(([, kind]) => kind);
      schema.items = takesAnything ? {} : anyOf.length === 1 ? anyOf[0] : { anyOf };
      if (members.length > 0 && use === "input") {
        const order = inOrder.map(({ title, description, type }) => title ?? description ?? type ?? "any");
        schema.description = `${schema.description ?? ""} In order: ${order.join(", ")}`.trim();
      }
    }
    // Loosened branches may overlap, which `oneOf` would refuse.
    const choices = node.anyOf ?? node.oneOf;
    if (Array.isArray(choices) && choices.length > 0) schema.anyOf = choices.map(child);
    if (Array.isArray(node.allOf) && node.allOf.length > 0) schema.allOf = node.allOf.map(child);
    if (node.$ref === undefined) return schema;
    const target = child(follow(root, node.$ref));
    const onlyNotes = Object.keys(schema).every((key) => ["title", "description", "default"].includes(key));
    return onlyNotes ? { ...target, ...schema } : { ...schema, allOf: [target, ...((schema.allOf as []) ?? [])] };
  }

  return rebuild(root, []);
}
