import { isRecord } from "@vyre/contract";
import { closest, distance } from "fastest-levenshtein";
import { type Path, pathText, type Report } from "./rule.js";

/** The keywords that the manifest's schemas use. */
export interface Shape {
  type?: string;
  anyOf?: Shape[];
  properties?: Record<string, Shape>;
  additionalProperties?: Shape;
  required?: string[];
  items?: Shape;
  enum?: string[];
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  title?: string;
  description?: string;
  deprecated?: boolean;
}

const IN_WORDS: Record<string, string> = {
  string: "a string",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

function typeOf(value: unknown): string {
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

/** The known word that a typed one most likely means. */
function nearest(typed: string, known: string[]): string | undefined {
  if (known.length === 0 || typed.length > 64) return undefined;
  const lower = typed.trim().toLowerCase();
  const best = known.find((word) => word.toLowerCase() === lower) ?? closest(lower, known);
  return distance(lower, best.toLowerCase()) <= Math.max(2, best.length / 3) ? best : undefined;
}

/** A shape in outline: an object's required keys, or else its first. */
function outline(shape: Shape): string {
  const { type, items, required, properties = {} } = shape.anyOf?.[0] ?? shape;
  if (type === "array") return `[${outline(items ?? {})}]`;
  if (type !== "object") return type === "string" ? '"..."' : "...";
  const keys = required?.length ? required : Object.keys(properties).slice(0, 1);
  return `{ ${keys.map((key) => `"${key}": ${outline(properties[key] ?? {})}`).join(", ") || "..."} }`;
}

function typeHint(expected: Shape, value: unknown): string {
  if (expected.enum) return `Write one of ${expected.enum.map((word) => `"${word}"`).join(", ")}.`;
  if (expected.type === "string" && typeof value !== "object") return `Put it in quotes: "${String(value)}".`;
  if (expected.type === "array" && value !== null && !isRecord(value)) return "Put it in square brackets.";
  if (expected.type === "array" || expected.type === "object") return `Write it as ${outline(expected)}.`;
  const quoted = expected.type === "number" ? /^-?\d+(\.\d+)?$/ : expected.type === "boolean" && /^(true|false)$/i;
  if (quoted && typeof value === "string" && quoted.test(value)) return `Remove the quotes: ${value.toLowerCase()}.`;
  return `Change it. ${expected.description ?? ""}`;
}

/** What a string that misses its pattern may stand for: the host of an address, or dashes in its last part. */
function respelled(typed: string): string {
  const host = /^https?:\/\/([^/]+)/i.exec(typed)?.[1];
  return (host ?? typed.replace(/(?:(?<=[a-z])(?=[A-Z])|[_ ])(?![^.]*\.)/g, "-")).toLowerCase();
}

/** What a string or number should have been, and how to get there. */
function valueFlaw(shape: Shape, value: unknown): [expected: string, hint?: string] | undefined {
  if (typeof value === "number" && value < (shape.minimum ?? -Infinity)) return [`at least ${shape.minimum}`];
  if (typeof value !== "string") return undefined;
  if (shape.enum && !shape.enum.includes(value)) {
    const meant = nearest(value, shape.enum) ?? shape.enum.find((word) => value.toLowerCase().startsWith(word));
    return [`one of ${shape.enum.join(", ")}`, meant && `Write "${meant}".`];
  }
  const pattern = shape.pattern && new RegExp(shape.pattern, "u");
  if (pattern && !pattern.test(value)) {
    const meant = value.length > 256 ? value : respelled(value.trim());
    return [shape.title ?? String(pattern), pattern.test(meant) ? `Write "${meant}".` : undefined];
  }
  if (value.length < (shape.minLength ?? 0)) return ["some text"];
  if (shape.maxLength && [...value].length > shape.maxLength) return [`at most ${shape.maxLength} characters`];
  return undefined;
}

function checkKeys(shape: Shape, value: Record<string, unknown>, path: Path, report: Report): object {
  const known = shape.properties ?? {};
  for (const key of shape.required ?? []) {
    if (value[key] !== undefined) continue;
    report([...path, key], "missing-key", { where: pathText([...path, key]), hint: known[key]?.description ?? "" });
  }
  const kept = Object.entries(value).flatMap(([key, child]) => {
    const at = [...path, key];
    const childShape = Object.hasOwn(known, key) ? known[key] : shape.additionalProperties;
    if (child === undefined) return [];
    if (childShape) return [[key, checkShape(childShape, child, at, report)]];
    if (key.startsWith("x-")) return [];
    const meant = nearest(key, Object.keys(known));
    report(at, "unknown-key", {
      where: pathText(at),
      nearest: meant ? `; the nearest is ${meant}` : "",
      hint: meant ? `Write "${meant}".` : 'Remove it, or start it with "x-" if it is your own.',
    });
    return [];
  });
  return Object.fromEntries(kept.filter(([, child]) => child !== undefined));
}

/**
 * Reports every way in which a value differs from its schema, and returns the parts that have the right type.
 * A general validator would stop after a few errors, and knows nothing of near misses or keys that only warn.
 */
export function checkShape(schema: Shape, value: unknown, path: Path, report: Report): unknown {
  const options = schema.anyOf ?? [schema];
  const actual = typeOf(value);
  const shape = options.find(({ type }) => type === undefined || type === actual);
  if (!shape) {
    const wanted = options.filter((option) => option === options[0] || !option.deprecated);
    report(path, "wrong-type", {
      where: pathText(path) || "the file",
      expected: wanted.map(({ type = "" }) => IN_WORDS[type]).join(" or "),
      actual: IN_WORDS[actual] ?? actual,
      hint: typeHint(options[0] ?? schema, value),
    });
    return undefined;
  }
  if (shape.type === undefined) return value;
  if (isRecord(value)) return checkKeys(shape, value, path, report);
  if (Array.isArray(value)) {
    const kept: unknown[] = [];
    for (const [index, item] of value.entries()) {
      const sound = checkShape(shape.items ?? {}, item, [...path, index], report);
      if (sound !== undefined) kept[index] = sound;
    }
    return kept;
  }
  const [expected, hint = "Change it to fit."] = valueFlaw(shape, value) ?? [];
  if (expected) report(path, "bad-value", { where: pathText(path), value: JSON.stringify(value), expected, hint });
  return value;
}
