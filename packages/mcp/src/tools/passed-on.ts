import {
  type CompleteRequestParams,
  type CompleteResult,
  type GetPromptRequestParams,
  type GetPromptResult,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  type Prompt,
  ProtocolError,
  type ReadResourceResult,
  type Resource,
  ResourceNotFoundError,
  type ResourceTemplateType,
} from "@modelcontextprotocol/server";
import { type Answer, isRecord, type McpMethod } from "@vyre/contract";
import { ownPart } from "./results.js";

/** The MCP servers that one agent can reach. Each request is a call to the tool that `serves` its method. */
export interface Upstream {
  /** The modules that answer a method. */
  serving(method: McpMethod): string[];
  request(module: string, method: McpMethod, params: object): Promise<Answer>;
}

const MOST_PAGES = 20;

async function resultOf<Result>(
  upstream: Upstream,
  module: string,
  method: McpMethod,
  params: object,
): Promise<Result> {
  const { data, held, error } = await upstream.request(module, method, params);
  if (isRecord(data)) return ownPart(data) as Result;
  if (error?.code === "not_found" && "uri" in params) throw new ResourceNotFoundError(String(params.uri));
  const waits = `held: nothing was sent. It waits for the person's approval as ${held}`;
  const code = error?.code === "bad_input" || error?.code === "not_found" ? INVALID_PARAMS : INTERNAL_ERROR;
  throw new ProtocolError(code, error ? `${error.code}: ${error.message}` : held ? waits : `${module} gave no result`);
}

/** Every page of every server's list. One that fails is left out, so that it does not hide the others. */
async function gather<Item>(upstream: Upstream, method: McpMethod, key: string): Promise<[string, Item][]> {
  async function of(module: string): Promise<[string, Item][]> {
    const pages: unknown[] = [];
    let cursor: unknown;
    do {
      const { data } = await upstream.request(module, method, cursor ? { cursor } : {});
      const page = isRecord(data) ? data : {};
      pages.push(page[key]);
      cursor = page.nextCursor;
    } while (cursor && pages.length < MOST_PAGES);
    return pages.flat().flatMap((item): [string, Item][] => (isRecord(item) ? [[module, item as Item]] : []));
  }
  return (await Promise.all(upstream.serving(method).map(of))).flat();
}

const resourcesOf = (upstream: Upstream) => gather<Resource>(upstream, "resources/list", "resources");
const templatesOf = (upstream: Upstream) =>
  gather<ResourceTemplateType>(upstream, "resources/templates/list", "resourceTemplates");

/** Every server's prompts, each named as a tool is: after its module. */
export async function listPrompts(upstream: Upstream): Promise<Prompt[]> {
  const prompts = await gather<Prompt>(upstream, "prompts/list", "prompts");
  return prompts.map(([module, prompt]) => ({ ...prompt, name: `${module}_${prompt.name}` }));
}

/** Every server's resources. URIs stay as they are, since results and other resources link to them. */
export const listResources = async (upstream: Upstream): Promise<Resource[]> =>
  (await resourcesOf(upstream)).map(([, resource]) => resource);

/** Every server's resource templates. */
export const listTemplates = async (upstream: Upstream): Promise<ResourceTemplateType[]> =>
  (await templatesOf(upstream)).map(([, template]) => template);

/** A module's name has no underscore, so the first one ends it. */
function promptOwner(upstream: Upstream, served: string): { module: string; name: string } {
  const [, module = "", name = ""] = /^([^_]*)_(.*)$/s.exec(served) ?? [];
  if (upstream.serving("prompts/get").includes(module)) return { module, name };
  throw new ProtocolError(
    INVALID_PARAMS,
    `there is no prompt ${JSON.stringify(served.slice(0, 100))}. List them again`,
  );
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a === b ? Number.POSITIVE_INFINITY : length;
}

/** The server that lists the URI, or else the nearest one under its scheme. No other server hears of the URI. */
async function resourceOwner(upstream: Upstream, uri: string): Promise<string> {
  const readers = upstream.serving("resources/read");
  if (readers.length === 1) return readers[0] as string;
  const [resources, templates] = await Promise.all([resourcesOf(upstream), templatesOf(upstream)]);
  const scores = [
    ...resources.map(([module, resource]) => ({ module, score: sharedLength(uri, resource.uri) })),
    ...templates.map(([module, template]) => ({ module, score: sharedLength(uri, template.uriTemplate) })),
  ].filter(({ module, score }) => readers.includes(module) && score > uri.indexOf(":"));
  const best = scores.reduce((most, { score }) => Math.max(most, score), 0);
  const [owner, rival] = new Set(scores.filter(({ score }) => score === best).map(({ module }) => module));
  if (owner === undefined) throw new ResourceNotFoundError(uri);
  if (rival === undefined) return owner;
  throw new ProtocolError(
    INVALID_PARAMS,
    `${owner} and ${rival} both serve that URI. Connect under a profile with one of them`,
  );
}

/** Answers `prompts/get` from the prompt's server. */
export function getPrompt(upstream: Upstream, params: GetPromptRequestParams): Promise<GetPromptResult> {
  const { module, name } = promptOwner(upstream, params.name);
  return resultOf(upstream, module, "prompts/get", { name, arguments: params.arguments });
}

/** Answers `resources/read` from the resource's server. */
export async function readResource(upstream: Upstream, uri: string): Promise<ReadResourceResult> {
  return resultOf(upstream, await resourceOwner(upstream, uri), "resources/read", { uri });
}

/** Answers `completion/complete` from the server of the prompt or template, if that completes at all. */
export async function complete(
  upstream: Upstream,
  { ref, argument, context }: CompleteRequestParams,
): Promise<CompleteResult> {
  const { module, ...named } =
    ref.type === "ref/prompt" ? promptOwner(upstream, ref.name) : { module: await resourceOwner(upstream, ref.uri) };
  if (!upstream.serving("completion/complete").includes(module)) return { completion: { values: [] } };
  return resultOf(upstream, module, "completion/complete", { ref: { ...ref, ...named }, argument, context });
}
