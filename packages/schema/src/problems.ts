import { boundedJson, isRecord, LIMITS, toFailure, visible } from "@vyre/contract";
import { Errors, Meta } from "typebox/schema";
import { withDeadline } from "./deadline.js";
import { describeErrors } from "./describe.js";
import { referenceProblems } from "./references.js";

/** The most time that reading or compiling one schema may take. */
export const COMPILE_MS = 2_000;

function metaFor(schema: Record<string, unknown>): object {
  const bare = (uri: unknown) => String(uri).replace(/^https?:|#$/g, "");
  const named = Object.entries(Meta).find(([uri]) => bare(uri) === bare(schema.$schema));
  if (named) return named[1];
  // typebox writes a tuple as drafts up to 2019-09 do, and names no draft.
  const text = JSON.stringify(schema);
  const hasOlderTuple = text.includes('"additionalItems":') && !text.includes('"prefixItems":');
  return Meta[`https://json-schema.org/draft/${hasOlderTuple ? "2019-09" : "2020-12"}/schema`];
}

function problemsOf(schema: Record<string, unknown>): string[] {
  const unsound = referenceProblems(schema);
  const [isValid, errors] = Errors(metaFor(schema), schema);
  if (isValid) return unsound;
  const lines = describeErrors(
    errors.filter((error) => !("format" in error.params && error.params.format === "regex")),
    "schema",
  );
  return lines.length + unsound.length > 0
    ? [...lines, ...unsound]
    : ["schema does not follow the JSON Schema specification"];
}

/** Why something is not a usable JSON Schema, a line each. It is empty when `compileSchema` will take it. */
export function schemaProblems(schema: unknown): string[] {
  if (typeof schema === "boolean") return [];
  try {
    const plain: unknown = JSON.parse(boundedJson(schema, "the schema", LIMITS.manifestBytes));
    if (!isRecord(plain)) return ["schema must be an object"];
    return withDeadline(COMPILE_MS, () => problemsOf(plain)) ?? ["schema is too involved to check. Simplify it"];
  } catch (error) {
    return [visible(toFailure(error).message)];
  }
}
