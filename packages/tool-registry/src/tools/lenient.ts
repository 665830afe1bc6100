import { IsUri } from "typebox/format";
import { isRecord } from "../schema.js";

/** Neither 4500000.07 nor 0.01 is exact in binary, so the quotient may be off in its last digits. */
function isMultiple(value: number, step: number): boolean {
  if (Number.isInteger(value) && Number.isInteger(step)) return value % step === 0;
  const times = value / step;
  return Math.abs(times - Math.round(times)) <= Math.max(1e-8, Math.abs(times) * 2 * Number.EPSILON);
}

/** People and vendors write addresses as browsers take them, with `ä` or `{z}` unescaped. */
const isAddress = (text: string, format: string): boolean =>
  format.endsWith("-reference") ? URL.canParse(text, "https://base.example/") : URL.canParse(text) || IsUri(text);

/** A copy of a schema, with other checks where typebox refuses what the schema's author means to accept. */
export function lenient(schema: unknown, holdsNames = false): unknown {
  if (Array.isArray(schema)) return schema.map((item) => lenient(item));
  if (!isRecord(schema)) return schema;
  const part = (key: string): unknown => {
    if (holdsNames) return lenient(schema[key]);
    return key === "const" || key === "enum" ? schema[key] : lenient(schema[key], key === "properties");
  };
  const copy = Object.fromEntries(Object.keys(schema).map((key) => [key, part(key)]));
  // typebox hides a schema's own refinements from `Object.keys`.
  const { multipleOf: step, format, "~refine": own = [] } = schema;
  const refinements = [own].flat();
  if (typeof step === "number") {
    delete copy.multipleOf;
    const check = (value: unknown) => typeof value !== "number" || isMultiple(value, step);
    refinements.push({ check, error: () => `must be a multiple of ${step}` });
  }
  if (typeof format === "string" && /^[ui]ri(-reference)?$/.test(format)) {
    delete copy.format;
    const check = (value: unknown) => typeof value !== "string" || isAddress(value, format);
    refinements.push({ check, error: () => "must be a URL, such as https://juniper.example/" });
  }
  return refinements.length > 0 ? { ...copy, "~refine": refinements } : copy;
}
