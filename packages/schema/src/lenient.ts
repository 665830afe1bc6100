import { isRecord } from "@vyre/contract";
import { IsUri } from "typebox/format";
import { everyNode } from "./references.js";

/** The formats of addresses. People and vendors write them as browsers take them, with `ä` or `{z}` unescaped. */
const ADDRESSES = new Map<unknown, (text: string) => boolean>([
  ["uri", (text) => URL.canParse(text) || IsUri(text)],
  ["iri", (text) => URL.canParse(text) || IsUri(text)],
  ["uri-reference", (text) => URL.canParse(text, "https://base.example/")],
  ["iri-reference", (text) => URL.canParse(text, "https://base.example/")],
]);

/** Neither 4500000.07 nor 0.01 is exact in binary, so the quotient may be off in its last digits. */
function isMultiple(value: number, step: number): boolean {
  if (Number.isInteger(value) && Number.isInteger(step)) return value % step === 0;
  const times = value / step;
  return Math.abs(times - Math.round(times)) <= Math.max(1e-8, Math.abs(times) * 2 * Number.EPSILON);
}

/** Replaces, in place, the checks in which typebox refuses what a schema's author means to accept. */
export function makeLenient<Schema>(schema: Schema): Schema {
  for (const node of isRecord(schema) ? everyNode(schema) : []) {
    const { multipleOf: step, format } = node;
    const isAddress = ADDRESSES.get(format);
    const refinements: { check(value: unknown): boolean; error(): string }[] = [];
    if (typeof step === "number") {
      delete node.multipleOf;
      const check = (value: unknown) => typeof value !== "number" || isMultiple(value, step);
      refinements.push({ check, error: () => `must be a multiple of ${step}` });
    }
    if (isAddress) {
      delete node.format;
      const check = (value: unknown) => typeof value !== "string" || isAddress(value);
      refinements.push({ check, error: () => "must be a URL, such as https://juniper.example/" });
    }
    if (refinements.length > 0) node["~refine"] = refinements;
  }
  return schema;
}
