import { isRecord } from "@vyre/contract";
import { bodyOf, isWrite } from "@vyre/egress";
import type { DocumentNode, SelectionSetNode } from "graphql";

/** One operation of a GraphQL request. */
export interface GraphqlOperation {
  type: "query" | "mutation" | "subscription";
  /** The top-level fields by their real names, sorted: aliases and fragments hide none. */
  fields: string[];
}

const GRAPHQL_PATH = /\/graphql(\.json)?(\/v?[\d.]+)?\/?$/i;
const REQUEST_KEYS = ["query", "variables", "operationName", "extensions"];
/** Apollo Client names itself in each request. Any other extension might choose what runs. */
const EXTENSIONS = ["clientLibrary"];
/** Parsing blocks the process, and a real query is far smaller. */
const MOST_TOKENS = 50_000;

function topFields({ definitions }: DocumentNode, root: SelectionSetNode): string[] {
  const fields = new Set<string>();
  // A set visits what is added while it is walked, and each fragment once.
  const sets = new Set([root]);
  const fragments = new Map<string, SelectionSetNode>();
  for (const node of definitions) {
    if (node.kind !== "FragmentDefinition") continue;
    if (fragments.has(node.name.value)) throw new SyntaxError("a fragment is defined twice");
    fragments.set(node.name.value, node.selectionSet);
  }
  for (const { selections } of sets) {
    for (const node of selections) {
      if (node.kind === "Field") fields.add(node.name.value);
      else if (node.kind === "InlineFragment") sets.add(node.selectionSet);
      else sets.add(fragments.get(node.name.value) ?? root);
    }
  }
  return [...fields].sort();
}

const hasOnly = (value: unknown, keys: string[]): value is Record<string, unknown> =>
  isRecord(value) && Object.keys(value).every((key) => keys.includes(key));

/** The documents in a body that holds nothing else. Anything that a server might read another way throws. */
function documentsIn(text: string, type: string): string[] {
  if (type === "application/graphql") return [text];
  const requests = [JSON.parse(text) as unknown].flat();
  // Parsers disagree on which of two equal keys counts, so each key must have come through.
  const keysIn = (json: string) =>
    json
      .replace(/\\./g, "")
      .replace(/"[^"]*"/g, "")
      .split(":").length;
  if (keysIn(text) !== keysIn(JSON.stringify(requests))) throw new SyntaxError("a key is given twice");
  return requests.map((entry) => {
    const isPlain = hasOnly(entry, REQUEST_KEYS) && hasOnly(entry.extensions ?? {}, EXTENSIONS);
    if (isPlain && typeof entry.query === "string") return entry.query;
    throw new SyntaxError("it is not a GraphQL request");
  });
}

/** Every operation of a POST to a `graphql` path whose body is nothing but GraphQL. Otherwise `undefined`. */
export async function graphqlOperations(request: Request): Promise<GraphqlOperation[] | undefined> {
  if (request.method !== "POST") return undefined;
  const { pathname, searchParams } = new URL(request.url);
  const [, type] =
    /^(application\/(?:json|graphql))\s*(?:;\s*charset="?utf-8"?)?$/.exec(
      request.headers.get("content-type")?.toLowerCase() ?? "",
    ) ?? [];
  // Some servers take the document, or the id of a stored one, from the URL before the body.
  const isOverruled = [...searchParams.keys()].some((name) => /query|doc|extensions|operation|hash|^id$/i.test(name));
  if (!type || !GRAPHQL_PATH.test(pathname) || isOverruled || request.headers.has("content-encoding")) return undefined;
  const [{ parse }, body] = await Promise.all([import("./graphql.js"), bodyOf(request)]);
  try {
    const operations = documentsIn(body.toString(), type).flatMap((text) => {
      const document = parse(text, { noLocation: true, maxTokens: MOST_TOKENS });
      return document.definitions.flatMap((node) => {
        if (node.kind === "FragmentDefinition") return [];
        if (node.kind !== "OperationDefinition") throw new SyntaxError("it defines a schema");
        return { type: node.operation, fields: topFields(document, node.selectionSet) };
      });
    });
    return operations.length > 0 ? operations : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a request only reads: GET, HEAD, or GraphQL in which every operation is a query. */
export async function isRead(request: Request): Promise<boolean> {
  return (
    !isWrite(request.method) || ((await graphqlOperations(request))?.every(({ type }) => type === "query") ?? false)
  );
}
