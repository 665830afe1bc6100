import { visible } from "@vyre/contract";
import type { TLocalizedValidationError as SchemaError } from "typebox/error";

const MAX_LINE = 300;
const TYPE_WORDS: Record<string, string> = {
  null: "null",
  integer: "an integer",
  object: "an object",
  array: "an array",
};

const keyStep = (key: PropertyKey): string =>
  /^[A-Za-z_$][\w$-]{0,63}$/.test(String(key)) ? `.${String(key)}` : `[${JSON.stringify(String(key).slice(0, 64))}]`;

const stepsOf = (pointer: string): string[] =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));

const nameOf = (root: string, pointer: string): string =>
  root +
  stepsOf(pointer)
    .map((step) => (/^\d+$/.test(step) ? `[${step}]` : keyStep(step)))
    .join("");

/** An integer beyond 2^53 is read as a string of its digits, so "must be an integer" alone would baffle its sender. */
function tooLong(error: SchemaError, root: string, value: unknown): string[] {
  if (error.keyword !== "type" || !/integer|number/.test(String(error.params.type))) return [];
  const part = stepsOf(error.instancePath).reduce((whole, step) => Object(whole)[step], value);
  if (typeof part !== "string" || !/^-?\d+$/.test(part) || Number.isSafeInteger(Number(part))) return [];
  return [`${nameOf(root, error.instancePath)} is beyond 2^53, so it passes only where the schema allows a string`];
}

const count = (limit: number, noun: string): string => `${limit} ${noun}${limit === 1 ? "" : "s"}`;

function demand(error: SchemaError): string {
  switch (error.keyword) {
    case "type":
      return `must be ${[error.params.type]
        .flat()
        .map((type) => TYPE_WORDS[type] ?? `a ${type}`)
        .join(" or ")}`;
    case "enum":
      return `must be one of ${error.params.allowedValues.map((value) => JSON.stringify(value)).join(", ")}`;
    case "const":
      return `must be ${JSON.stringify(error.params.allowedValue)}`;
    case "minimum":
      return `must be at least ${error.params.limit}`;
    case "maximum":
      return `must be at most ${error.params.limit}`;
    case "minLength":
      return `must have at least ${count(error.params.limit, "character")}`;
    case "maxLength":
      return `must have at most ${count(error.params.limit, "character")}`;
    case "minItems":
      return `must have at least ${count(error.params.limit, "item")}`;
    case "maxItems":
      return `must have at most ${count(error.params.limit, "item")}`;
    case "boolean":
      return "is not allowed";
    default:
      return error.message;
  }
}

function sentences(error: SchemaError, root: string): string[] {
  const name = nameOf(root, error.instancePath);
  // These errors point at the parent, and the caller needs to hear which key it was.
  if (error.keyword === "required")
    return error.params.requiredProperties.map((key) => `${name}${keyStep(key)} is required`);
  if (error.keyword === "unevaluatedProperties") {
    return error.params.unevaluatedProperties.map((key) => `${name}${keyStep(key)} is not allowed`);
  }
  // Each of these keys already has an error of its own.
  return error.keyword === "additionalProperties" ? [] : [`${name} ${demand(error)}`];
}

/** The failures of the branches of a choice are alternatives, so they read as one sentence. */
function choice(error: SchemaError, branches: SchemaError[], root: string): string[] {
  const options = [...new Set(branches.flatMap((branch) => sentences(branch, root)))];
  if (options.length === 0) return sentences(error, root);
  const lead = `${nameOf(root, error.instancePath)} must be `;
  if (!options.every((option) => option.startsWith(lead))) return [options.join(", or ")];
  return [lead + options.map((option) => option.slice(lead.length)).join(" or ")];
}

/** Words a validator's errors, such as `input.id is required`. No value is ever repeated. */
export function describeErrors(errors: SchemaError[], root: string, value?: unknown): string[] {
  const lines = errors.flatMap((error) => tooLong(error, root, value));
  let rest = errors;
  // A choice comes after its branches, so the outermost is met first from the end.
  for (let error = rest.at(-1); error; error = rest.at(-1)) {
    const { keyword, schemaPath, instancePath } = error;
    const isChoice = keyword === "anyOf" || keyword === "oneOf";
    const isBranch = (other: SchemaError) =>
      isChoice &&
      other.schemaPath.startsWith(`${schemaPath}/${keyword}/`) &&
      `${other.instancePath}/`.startsWith(`${instancePath}/`);
    lines.unshift(...(isChoice ? choice(error, rest.filter(isBranch), root) : sentences(error, root)));
    rest = rest.slice(0, -1).filter((other) => !isBranch(other));
  }
  return [...new Set(lines)].map((line) => visible(line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}...` : line));
}
