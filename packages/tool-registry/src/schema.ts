import { Errors, Meta, Pointer } from "typebox/schema";

/** One way in which a value does not fit a schema. */
export interface Problem {
  path: string[];
  message: string;
}

const NOUNS: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  integer: "an integer",
  null: "null",
  object: "an object",
};

/** Whether a value is an object with keys: not null, and not an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function unknownKey(schema: object, pointer: string): string {
  const parent = Pointer.Get(schema, pointer.slice(1));
  const known = isRecord(parent) && isRecord(parent.properties) ? Object.keys(parent.properties) : [];
  return known.length > 0 ? `is not a known key (known: ${known.join(", ")})` : "is not a known key";
}

/** Lists what is wrong with a value. Each problem points at the key at fault, not at its parent. */
export function findProblems(schema: object, value: unknown): Problem[] {
  const [fits, errors] = Errors(schema, value);
  const problems = errors.flatMap((error): Problem[] => {
    const path = Pointer.Fragments(error.instancePath);
    switch (error.keyword) {
      case "required":
        return error.params.requiredProperties.map((key) => ({ path: [...path, key], message: "is required" }));
      case "additionalProperties":
        return []; // Each such key has an error of its own.
      case "boolean": {
        const parent = /^(.*)\/additionalProperties$/.exec(error.schemaPath)?.[1];
        return [{ path, message: parent ? unknownKey(schema, parent) : "is not allowed" }];
      }
      case "enum": {
        const allowed = error.params.allowedValues.map((each) => JSON.stringify(each));
        return [{ path, message: `must be one of ${allowed.join(", ")}` }];
      }
      case "type": {
        const nouns = [error.params.type].flat().map((type) => NOUNS[type] ?? `a ${type}`);
        return [{ path, message: `must be ${nouns.join(" or ")}` }];
      }
      default:
        return [{ path, message: error.message }];
    }
  });
  return fits || problems.length > 0 ? problems : [{ path: [], message: "does not fit its schema" }];
}

/** Words a problem, such as `args.items[0] must be a string`. */
export function sayProblem(root: string, { path, message }: Problem): string {
  const place = path.reduce((text, key) => (/^\d+$/.test(key) ? `${text}[${key}]` : `${text}.${key}`), root);
  return `${place.replace(/^\./, "") || "the top level"} ${message}`;
}

/** Every problem of a value in one line, or `undefined` when it fits. */
export function explain(schema: object, value: unknown, root: string): string | undefined {
  const lines = findProblems(schema, value).map((problem) => sayProblem(root, problem));
  return lines.join("; ") || undefined;
}

/** Why a schema holds a validator of zod, valibot or the like. Read as JSON Schema, such an object checks nothing. */
export function explainForeign(schema: unknown, root: string): string | undefined {
  // A Set visits what is added during the loop, and nothing twice.
  const parts = new Set([schema]);
  for (const part of parts) {
    if (Object(part) !== part) continue;
    const { "~standard": standard } = part as { "~standard"?: { vendor?: string } };
    // zod hides the same key on the JSON Schema that it generates.
    const isGenerated =
      Object.getPrototypeOf(part) === Object.prototype && !Object.keys(part as object).includes("~standard");
    if (standard && !isGenerated)
      return `${root} must be JSON Schema, and holds a ${standard.vendor} schema. Convert it, as with z.toJSONSchema()`;
    for (const child of Object.values(part as object)) parts.add(child);
  }
  return undefined;
}

const LATEST_DRAFT = "https://json-schema.org/draft/2020-12/schema";

/** Why a schema is itself malformed, if it is. typebox would compile it anyway, and then check nothing. */
export function explainSchema(schema: Record<string, unknown>, root: string): string | undefined {
  const draft: object = Object.entries(Meta).find(([id]) => id === schema.$schema)?.[1] ?? Meta[LATEST_DRAFT];
  const [first] = findProblems(draft, schema);
  return first && sayProblem(root, first);
}
