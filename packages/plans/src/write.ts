import { isUtf8 } from "node:buffer";
import { boundedJson, isRecord, type Json, parseJson } from "@vyre/contract";

/** JSON, with bytes where a body or a file is not text. */
export type Value = Json | Uint8Array | Value[] | { [key: string]: Value };

/** A request's body, read as values. */
export interface Body {
  format: "json" | "form" | "multipart" | "text" | "bytes";
  value: Value;
  bytes: Uint8Array;
}

/** What a module tries to write: an HTTP request, or a call to a connection. */
export type Write = { method: string; url: string; body?: Body } | { connection: string; tool: string; input: Json };

type Field = [path: string[], value: Value];

export const isFields = (value: unknown): value is Record<string, Value> =>
  isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;

export const textOf = (bytes: Uint8Array): string | undefined =>
  isUtf8(bytes) ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString() : undefined;

function nest(fields: Field[], isRoot = false): Value {
  const [first, second] = fields;
  if (!isRoot && fields.every(([path]) => path.length === 0))
    return first && !second ? first[1] : fields.map(([, value]) => value);
  const groups = new Map<string, Field[]>();
  for (const [[key = "", ...rest], value] of fields) {
    const name = key === "" && !isRoot ? String(groups.size) : key;
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push([rest, value]);
  }
  const entries = [...groups].map(([key, group]) => [key, nest(group)] as const);
  const isList = !isRoot && entries.every(([key], index) => key === String(index));
  return isList ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

/** A form's or a query's fields. A repeated name makes a list, and `a[b]` nests. No field is dropped. */
export function readFields(pairs: Iterable<[string, Value]>): Record<string, Value> {
  const pathOf = (name: string): string[] =>
    /^[^[\]]+(\[[^[\]]*\]){1,16}$/.test(name) ? name.replaceAll("]", "").split("[") : [name];
  const fields = Array.from(pairs, ([name, value]): Field => [pathOf(name), value]);
  return nest(fields, true) as Record<string, Value>;
}

function countKeys(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce<number>((sum, inner) => sum + countKeys(inner) + Number(!Array.isArray(value)), 0);
}

const digitsOf = (number: string): string => number.replace(/e.*|\D/gi, "").replace(/^0+|(?<!0)0+$/g, "");

/** Whether a number loses digits when it is read. A long integer is read as text, and so does not. */
const isRounded = (number: string): boolean => /[.e]/i.test(number) && digitsOf(number) !== digitsOf(`${+number}`);

/** JSON that names a key twice, or holds a number that we would round, stays text: the vendor may read it otherwise. */
function readJson(text: string): Json | undefined {
  try {
    const value = parseJson(text) as Json;
    boundedJson(value, "the body", Number.POSITIVE_INFINITY);
    const outline = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, "");
    for (const [number] of outline.matchAll(/\d[\d.e+-]*/gi)) if (isRounded(number)) return undefined;
    return outline.replace(/[^:]+/g, "").length === countKeys(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

async function readParts(bytes: Uint8Array, type: string): Promise<Value | undefined> {
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData().catch(() => undefined);
  if (!form) return undefined;
  const parts = Array.from(form, async ([name, part]): Promise<[string, Value]> => {
    if (typeof part === "string") return [name, part];
    return [name, { filename: part.name, type: part.type, content: new Uint8Array(await part.arrayBuffer()) }];
  });
  return readFields(await Promise.all(parts));
}

/** Reads a body by its content type. What cannot be read in that format, whole, is text or bytes. */
export async function readBody(bytes: Uint8Array, type = ""): Promise<Body | undefined> {
  if (bytes.length === 0) return undefined;
  const parts = /^multipart\/form-data/i.test(type) ? await readParts(bytes, type) : undefined;
  if (parts) return { format: "multipart", value: parts, bytes };
  const text = textOf(bytes);
  if (text === undefined) return { format: "bytes", value: bytes, bytes };
  if (/x-www-form-urlencoded/i.test(type))
    return { format: "form", value: readFields(new URLSearchParams(text)), bytes };
  const json = /json/i.test(type) || /^\s*[[{]/.test(text) ? readJson(text) : undefined;
  return json === undefined ? { format: "text", value: text, bytes } : { format: "json", value: json, bytes };
}
