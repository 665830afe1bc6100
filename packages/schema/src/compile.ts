import { isRecord, VyreError } from "@vyre/contract";
import { Compile } from "typebox/schema";
import { withDeadline } from "./deadline.js";
import { describeErrors } from "./describe.js";
import { makeLenient } from "./lenient.js";
import { COMPILE_MS, schemaProblems } from "./problems.js";
import { createRation } from "./ration.js";

/** Gives the ways in which a value does not fit a schema. It is empty when the value fits. */
export type Validate = (value: unknown) => string[];

/** How `compileSchema` words and bounds its checks. */
export interface CompileOptions {
  /** What the messages call the value. @defaultValue `"input"` */
  root?: string;
  /** How long one check may take before the value is refused. `Infinity` is for your own schemas. @defaultValue 200 */
  timeoutMs?: number;
}

/** Without these keywords, a small schema checks a small value at once, and a deadline would cost more than the check. */
const MAY_RUN_LONG = /"(pattern|patternProperties|format|\$ref|\$dynamicRef|\$recursiveRef)":|"uniqueItems":true/;
const SMALL_SCHEMA = 8_192;
const SMALL_VALUE = 8_192;
const LARGE_VALUE = 2 ** 23;

/** What is left of a budget after a value's parts and characters. It stops counting once nothing is. */
function remaining(budget: number, value: unknown): number {
  if (typeof value === "string") return budget - 1 - value.length;
  if (typeof value !== "object" || value === null) return budget - 1;
  let left = budget - 8;
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    if (left < 0) break;
    left = remaining(left, part);
  }
  return left;
}

/** The validator asks `key in value`, which finds `toString` on every ordinary object. */
function withoutPrototypes(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutPrototypes);
  if (!isRecord(value)) return value;
  const copy: Record<string, unknown> = Object.create(null);
  for (const key of Object.keys(value)) copy[key] = withoutPrototypes(value[key]);
  return copy;
}

/**
 * Compiles someone else's JSON Schema. A pattern that backtracks is cut off, and the value is then refused.
 * After slow checks it is cut off much sooner for a while, so repeating one cannot keep the process busy.
 *
 * @throws `bad_input` when `schemaProblems` has something to say.
 * @example
 * compileSchema({ type: "object", required: ["id"] })({}); // ["input.id is required"]
 */
export function compileSchema(schema: unknown, { root = "input", timeoutMs = 200 }: CompileOptions = {}): Validate {
  const unusable = (reason: string) => new VyreError("bad_input", `the ${root} schema is not usable: ${reason}`);
  const problems = schemaProblems(schema);
  if (problems.length > 0) throw unusable(problems.join("; "));
  const text = JSON.stringify(schema);
  const validator = withDeadline(COMPILE_MS, () => Compile(makeLenient(JSON.parse(text) as object)));
  if (!validator) throw unusable("it is too involved to compile. Simplify it");

  // Only a reference leads to a definition. Servers that are made from an API's description give every tool all of them.
  const reached = isRecord(schema) ? JSON.stringify({ ...schema, $defs: undefined, definitions: undefined }) : text;
  const mayRunLong = reached.length > SMALL_SCHEMA || MAY_RUN_LONG.test(reached);
  const namesInherited = Object.getOwnPropertyNames(Object.prototype).some((key) => text.includes(`"${key}"`));
  const ration = createRation(Math.min(timeoutMs, COMPILE_MS));
  return (given) => {
    const value = namesInherited ? withoutPrototypes(given) : given;
    const needsDeadline = timeoutMs < Infinity && (mayRunLong || remaining(SMALL_VALUE, value) < 0);
    if (!needsDeadline && validator.Check(value)) return [];
    const ms = ration.allowedMs(() => LARGE_VALUE - remaining(LARGE_VALUE, value));
    const bounded = <Value>(work: () => Value) => ration.charge(() => withDeadline(ms, work));
    const fits = needsDeadline && bounded(() => validator.Check(value));
    if (fits) return [];
    if (fits === undefined)
      return [`${root} took over ${ms} ms to check. Send less, or simplify the schema's patterns`];
    const lines = bounded(() => describeErrors(validator.Errors(value)[1], root, value));
    return lines?.length ? lines : [`${root} does not fit its schema`];
  };
}
