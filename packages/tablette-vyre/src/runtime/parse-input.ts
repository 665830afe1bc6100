import { failure } from "./failure.js";

interface StandardIssue {
  message: string;
  path?: readonly (PropertyKey | { key: PropertyKey })[];
}

type StandardResult = { value?: unknown; issues?: readonly StandardIssue[] };
type AiResult = { success: boolean; value?: unknown; error?: Error };

/** A Standard Schema such as zod's, or what `jsonSchema()` of `ai` returns. */
interface InputSchema {
  "~standard"?: { validate(input: unknown): StandardResult | Promise<StandardResult> };
  validate?(input: unknown): AiResult | Promise<AiResult>;
}

function describe({ path = [], message }: StandardIssue): string {
  const keys = path.map((step) => String(typeof step === "object" ? step.key : step));
  return `${["input", ...keys].join(".")}: ${message}`;
}

/** `ai` also takes a function that returns the schema. */
export const schemaOf = (inputSchema: unknown): unknown =>
  typeof inputSchema === "function" && !("~standard" in inputSchema) ? inputSchema() : inputSchema;

/** Runs a tool's own schema, which applies the defaults, transforms and refinements that JSON Schema cannot. */
export async function parseInput(inputSchema: unknown, input: unknown): Promise<unknown> {
  const schema = schemaOf(inputSchema) as InputSchema | undefined;
  if (schema?.["~standard"]) {
    const { value, issues } = await schema["~standard"].validate(input);
    if (issues) throw failure("bad_input", issues.map(describe).join("; "));
    return value;
  }
  if (!schema?.validate) return input;
  const { success, value, error } = await schema.validate(input);
  if (!success) throw failure("bad_input", error?.message ?? "the input does not fit the tool's schema");
  return value;
}
