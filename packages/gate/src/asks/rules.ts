import { unescape as decode } from "node:querystring";
import { VyreError, visible } from "@vyre/contract";
import type { Sending } from "./types.js";

/** A request rule, read. `text` is its one spelling. */
interface Rule {
  text: string;
  method: string;
  url: URL;
  operation?: string | undefined;
  fields: string[];
}

const RULE = /^([a-z]+)\s+(?:https:\/\/)?([^\s/*@]+(?:\/\S*)?)(?:\s+(query|mutation)\s+(\w+(?:[\s,]+\w+)*))?$/i;

/** One such path serves every operation, so its name alone says nothing of what a request does. */
const isGraphql = ({ pathname }: URL): boolean => /graphql/i.test(decode(pathname));

export function parseRule(typed: string): Rule {
  function refuse(why: string): never {
    throw new VyreError("bad_input", `"${visible(String(typed).slice(0, 200))}" is no request rule: ${why}`);
  }
  const [, verb, address, kind, names = ""] = RULE.exec(String(typed).trim()) ?? [];
  const url = URL.parse(`https://${address}`);
  if (!verb || !url) refuse('write a method, a host and a path, as in "POST api.notes.example/v1/search"');
  const [method, operation] = [verb.toUpperCase(), kind?.toLowerCase()];
  if (method === "GET" || method === "HEAD") refuse(`a ${method} is a read, which needs no rule`);
  if (url.search || url.hash) refuse("it covers any query, so end it at the path");
  if (/[^/]\*|\*[^/]/.test(url.pathname)) refuse("* stands for one whole segment of the path");
  if (isGraphql(url) && !operation)
    refuse('add the GraphQL operation and its fields, as in "mutation addNote,pinNote"');
  const fields = [...new Set(names.split(/[\s,]+/).filter(Boolean))].sort();
  const text = `${method} ${url.host}${url.pathname}${operation ? ` ${operation} ${fields.join(",")}` : ""}`;
  return { text, method, url, operation, fields };
}

export function ruleCovers(text: string | undefined, { method, url: href, graphql }: Sending): boolean {
  if (text === undefined) return false;
  const [rule, url] = [parseRule(text), new URL(href)];
  const [wanted = [], actual = []] = [rule.url, url].map(({ pathname }) => pathname.split("/"));
  // A server may decode a segment before it resolves the path.
  const isOne = (segment: string): boolean => segment !== "" && !/(^|[/\\])\.\.?($|[/\\;])/.test(decode(segment));
  const isAt = (segment: string, index: number): boolean =>
    wanted[index] === "*" ? isOne(segment) : decode(segment) === decode(wanted[index] ?? "");
  if (rule.method !== method || rule.url.host !== url.host || wanted.length !== actual.length) return false;
  if (!actual.every(isAt)) return false;
  if (!rule.operation) return !isGraphql(url);
  const isNamed = (field: string): boolean => rule.fields.includes(field) || field === "__typename";
  return graphql?.every(({ type, fields }) => type === rule.operation && fields.every(isNamed)) ?? false;
}

/**
 * The narrowest rule that covers a request.
 *
 * @throws `bad_input` when none can, as for a GraphQL body that mixes kinds of operation.
 */
export function ruleFor(request: Sending): string {
  const { host, pathname } = new URL(request.url);
  const { method, graphql = [] } = request;
  const operation = graphql[0] ? ` ${graphql[0].type} ${graphql.flatMap(({ fields }) => fields).join(",")}` : "";
  const { text } = parseRule(`${method} ${host}${pathname.replaceAll("*", "%2A")}${operation}`);
  if (ruleCovers(text, request)) return text;
  throw new VyreError("bad_input", "no request rule can cover this request. Approve it once instead");
}
