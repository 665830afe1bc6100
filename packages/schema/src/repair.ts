import { isRecord, type JsonSchema, parseJson } from "@vyre/contract";
import { portableSchema } from "./portable.js";

/** A portable schema, or a part of one. */
type Part = JsonSchema | boolean;

const kindOf = (value: unknown): string => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
const partsOf = (list: unknown): Part[] => (Array.isArray(list) ? list : []);

/** Whether any null, string, array or object at all could fit. */
function admits(part: Part, kind: string): boolean {
  if (typeof part === "boolean") return part;
  const values = "const" in part ? [part.const] : part.enum;
  return (
    (part.type === undefined || [part.type].flat().includes(kind)) &&
    (!Array.isArray(values) || values.some((value) => kindOf(value) === kind)) &&
    (part.anyOf === undefined || partsOf(part.anyOf).some((branch) => admits(branch, kind))) &&
    partsOf(part.allOf).every((branch) => admits(branch, kind))
  );
}

/** The schema of an object's property, or with no key of an array's items, through every choice. */
function inside(part: Part, key?: string): Part {
  if (typeof part === "boolean") return part;
  const { properties, additionalProperties, items } = part;
  const isNamed = key !== undefined && isRecord(properties) && Object.hasOwn(properties, key);
  const own = (isNamed ? properties[key] : key === undefined ? items : additionalProperties) as Part | undefined;
  const allOf = [own ?? true, ...partsOf(part.allOf).map((branch) => inside(branch, key))];
  const choices = partsOf(part.anyOf).filter((branch) => admits(branch, key === undefined ? "array" : "object"));
  if (choices.length > 0) allOf.push({ anyOf: choices.map((branch) => inside(branch, key)) });
  const telling = allOf.filter((each) => each !== true);
  return telling.length > 1 ? { allOf: telling } : (telling[0] ?? true);
}

function parsed(part: Part, text: string): unknown {
  if (!/^\s*[[{]/.test(text) || admits(part, "string")) return text;
  try {
    const value = parseJson(text);
    return admits(part, kindOf(value)) ? value : text;
  } catch {
    // The validator says what it should have been.
    return text;
  }
}

function repair(part: Part, given: unknown): unknown {
  if (typeof part === "boolean") return given;
  const value = typeof given === "string" ? parsed(part, given) : given;
  if (Array.isArray(value)) {
    const items = inside(part);
    return value.map((item) => repair(items, item));
  }
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).flatMap(([key, child]) => {
    const property = inside(part, key);
    const isLeftOut = child === null && !admits(property, "null") && ![part.required].flat().includes(key);
    return isLeftOut ? [] : [[key, repair(property, child)]];
  });
  return Object.fromEntries(entries);
}

/**
 * Mends the two slips that models make in a tool's input, at any depth: `null` for an argument that they mean to leave
 * out, and an array or object written as a string. What the schema allows as it stands is never changed.
 *
 * @example
 * repairInput({ properties: { ids: { type: "array" }, day: { type: "string" } } }, { ids: "[1, 2]", day: null });
 * // { ids: [1, 2] }
 */
export function repairInput(schema: unknown, input: unknown): unknown {
  return repair(portableSchema(schema, "output"), input);
}
