import { isDeepStrictEqual } from "node:util";
import type { Client, RequestOptions, Tool } from "@modelcontextprotocol/client";
import { boundedJson, type Json } from "@vyre/contract";
import type { Grants, Survey } from "./server.js";

type Filter = Pick<Grants, "only" | "except">;

/** As it will be read back from disk, so that a later comparison is fair. */
const asRecorded = <Value>(value: unknown, what: string): Value => JSON.parse(boundedJson(value, what));

/** A list of tools, less those that the person left out. */
export function chosenTools(tools: Tool[], { only, except }: Filter): Tool[] {
  const wanted = tools.filter(({ name }) => (only?.includes(name) ?? true) && !except?.includes(name));
  return asRecorded([...new Map(wanted.map((tool) => [tool.name, tool])).values()], "its list of tools");
}

/** A server's chosen tools, as they are now. */
export async function liveTools(client: Client, filter: Filter, options: RequestOptions): Promise<Tool[]> {
  if (!client.getServerCapabilities()?.tools) return [];
  return chosenTools((await client.listTools(undefined, { ...options, cacheMode: "bypass" })).tools, filter);
}

/** Asks a server what it offers. The lists that seldom change are kept, so that a client's asking wakes nothing. */
export async function survey(client: Client, filter: Filter, options: RequestOptions): Promise<Survey> {
  const { prompts, resources, completions } = client.getServerCapabilities() ?? {};
  // Many servers announce these and then do not answer.
  const nothing = () => undefined;
  const tools = await liveTools(client, filter, options);
  const prompted = prompts && (await client.listPrompts(undefined, options).catch(nothing))?.prompts;
  const listed = resources && (await client.listResources(undefined, options).catch(nothing));
  const templates = resources && (await client.listResourceTemplates(undefined, options).catch(nothing));
  const { resourceTemplates = [] } = templates ?? {};
  const serves = {
    ...(prompted?.length && { "prompts/list": { prompts: prompted }, "prompts/get": null }),
    ...(listed && { "resources/list": null }),
    ...(resourceTemplates.length > 0 && { "resources/templates/list": { resourceTemplates } }),
    ...(resources && { "resources/read": null }),
    ...(completions && { "completion/complete": null }),
  };
  return { tools, serves: asRecorded<Record<string, Json>>(serves, "its prompts and resources") };
}

/** The names of the tools in `these` that `others` lacks, or describes in another way. */
export function differing(these: Tool[], others: Tool[]): string[] {
  const byName = new Map(others.map((tool) => [tool.name, tool]));
  return these.filter((tool) => !isDeepStrictEqual(tool, byName.get(tool.name))).map(({ name }) => name);
}
