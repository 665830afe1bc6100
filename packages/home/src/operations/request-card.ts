import { isRecord, type Json, visible } from "@vyre/contract";
import type { Proposal, Write } from "@vyre/gate";
import { type FilledStep, readFields } from "@vyre/plans";

/** One value on a card. It is spelled as JSON, so `"25"` and `25` differ. */
export interface Field {
  path: string;
  value: string;
}

/** One request on a card, as it will leave or as it left. */
export interface CardRequest {
  /** The method and the URL without its query, or a connection and its tool. */
  line: string;
  /** Under `query` and `body`, or a connection's `input`. */
  fields: Field[];
  /** Those of a request that exists. A plan binds none. */
  headers: Field[];
  /** What the fields do not say, such as a value that the module chooses. A sentence each. */
  notes: string[];
  /** What became of one that was sent. */
  fate?: Write["fate"];
}

const isEmpty = (value: object): boolean => Object.keys(value).length === 0;

export function fieldsOf(value: Json, path = ""): Field[] {
  if (typeof value !== "object" || value === null || isEmpty(value))
    return path || !isRecord(value) ? [{ path, value: visible(JSON.stringify(value)) }] : [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (Array.isArray(value)) return fieldsOf(inner, `${path}[${key}]`);
    // A key that holds a dot or a space must not pass for another field.
    if (!/^[\w-]+$/.test(key)) return fieldsOf(inner, `${path}[${visible(JSON.stringify(key))}]`);
    return fieldsOf(inner, path ? `${path}.${key}` : key);
  });
}

/** What follows the door in a `via` such as `vault.request:supplier`. */
export const nameIn = (via: string): string => via.slice(via.indexOf(":") + 1);

export function plannedRequest({ open, ...step }: FilledStep): CardRequest {
  const notes = open.map(visible);
  if ("connection" in step) {
    return {
      line: visible(`${step.connection} ${step.tool}`),
      fields: fieldsOf(step.input, "input"),
      headers: [],
      notes,
    };
  }
  const { method, url, query, body } = step;
  const fields = [
    ...(isEmpty(query) ? [] : fieldsOf(query, "query")),
    ...(body === undefined ? [] : fieldsOf(body, "body")),
  ];
  return { line: visible(`${method} ${url}`), fields, headers: [], notes };
}

/** A request that is held, or on record. */
export function realRequest({
  via,
  content,
  values,
  fate,
}: Pick<Write & Proposal, "via" | "content" | "values" | "fate">): CardRequest {
  const { method, url, headers = {}, body, size, sha256, tool, input = null } = Object(content) as Record<string, Json>;
  const address = URL.parse(String(url));
  const open = size === undefined ? [] : [`The body is ${size} bytes, with the SHA-256 ${sha256}`];
  const step = address
    ? {
        method: String(method),
        url: address.origin + address.pathname,
        query: readFields(address.searchParams) as Record<string, Json>,
        body: values ?? body,
      }
    : { connection: nameIn(via), tool: String(tool), input };
  return { ...plannedRequest({ ...step, open }), headers: fieldsOf(headers), ...(fate && { fate }) };
}
