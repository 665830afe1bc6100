import { isRecord } from "@vyre/contract";
import RandExp from "randexp";

interface Schema {
  type?: string | string[];
  const?: unknown;
  default?: unknown;
  examples?: unknown[];
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
}

export interface SampleOptions {
  /** For a URL field: an address that the module may read. */
  url: string;
  /** Also fill the optional keys of objects. */
  full: boolean;
}

const MAX_LENGTH = 1000;
const FORMATS: Record<string, string> = {
  date: "2026-01-15",
  "date-time": "2026-01-15T09:00:00Z",
  time: "09:00:00Z",
  duration: "P1D",
  email: "alex@juniper.example",
  uuid: "00000000-0000-4000-8000-000000000000",
  ipv4: "192.0.2.1",
  ipv6: "2001:db8::1",
};

function sampleNumber(schema: Schema, isInteger: boolean): number {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  const [low, high] = [Math.max(minimum, exclusiveMinimum), Math.min(maximum, exclusiveMaximum)];
  const step = schema.multipleOf ?? 1;
  const candidates = [step, Math.ceil(low / step) * step, (Math.floor(low / step) + 1) * step];
  candidates.push(Math.floor(high / step) * step, (Math.ceil(high / step) - 1) * step, (low + high) / 2);
  const fits = (n: number) => n >= minimum && n <= maximum && n > exclusiveMinimum && n < exclusiveMaximum;
  return candidates.find((n) => fits(n) && (!isInteger || Number.isInteger(n))) ?? 1;
}

function sampleString(schema: Schema, key: string, { url }: SampleOptions): string {
  const { format = "", pattern, minLength = 0, maxLength = MAX_LENGTH } = schema;
  const known = format === "uri" || /(^|_)url$|Url$/.test(key) ? url : FORMATS[format];
  const text = known ?? "juniper".padEnd(Math.min(minLength, MAX_LENGTH), "x").slice(0, maxLength);
  if (!pattern || new RegExp(pattern).test(text)) return text;
  const generator = new RandExp(pattern);
  // Always the first choice, so that importing twice gives the same module.
  generator.randInt = (from) => from;
  return generator.gen().padEnd(Math.min(minLength, MAX_LENGTH), "0");
}

/** A small value that fits a JSON Schema, taken from its own examples and defaults where it has them. */
export function sampleOf(schema: Schema, options: SampleOptions, key = ""): unknown {
  const given = [schema.const, schema.examples?.[0], schema.default, schema.enum?.[0]].find((v) => v !== undefined);
  if (given !== undefined) return given;
  const branch = (schema.anyOf ?? schema.oneOf)?.find((choice) => !("not" in choice));
  if (branch) return sampleOf(branch, options, key);
  if (schema.allOf && schema.type !== "string") {
    const parts = schema.allOf.map((part) => sampleOf(part, options, key));
    return parts.every(isRecord) ? Object.assign({}, ...parts) : parts[0];
  }

  const { properties = {}, required = [], items = {}, minItems = 1 } = schema;
  const [type] = [schema.type].flat();
  switch (type) {
    case "object": {
      const keys = options.full ? Object.keys(properties) : required;
      return Object.fromEntries(keys.map((name) => [name, sampleOf(properties[name] ?? {}, options, name)]));
    }
    case "array": {
      const each = schema.prefixItems ?? Array<Schema>(Math.min(minItems, MAX_LENGTH)).fill(items);
      return each.map((item) => sampleOf(item, options, key));
    }
    case "number":
    case "integer":
      return sampleNumber(schema, type === "integer");
    case "boolean":
      return false;
    case "null":
      return null;
    default:
      return sampleString(schema, key, options);
  }
}
