import { isRecord, type Json, type JsonSchema, type ToolInfo, visible } from "@vyre/contract";
import type { Hold, Proposal, Write } from "@vyre/gate";
import type { Core } from "../core.js";
import { manifestOf } from "./lookup.js";

/** An act as the person must see it before deciding. Every text in it is already safe to show on one line. */
export interface Card {
  /** Who asked, such as `the agent kit`. */
  who: string;
  /** What it does, in Vyre's own words. */
  does: string;
  /** Where it can go, or went: the request's URL, or every host and connection that the run could write to. */
  to: string[];
  /** The credentials that it could use, with the hosts that each is bound to now. */
  credentials: { id: string; hosts: string[] }[];
  connections: string[];
  /** The hosts that the run could read without a key. */
  reads: string[];
  /** The whole content, never cut. A value is spelled as JSON, so `"25"` and `25` differ. */
  fields: { path: string; value: string }[];
  /** What a module says of it. Show these as the module's own words: they prove nothing. */
  moduleWords: { module: string; label: "summary" | "to" | "why"; text: string }[];
  /** What the prompt hook heard just before. An agent may have written it. */
  heard: string[];
  /** The module's code is not what it was when this was held. */
  codeChanged: boolean;
  /** What else the person should know before deciding, a sentence each. A decided hold has none. */
  warnings: string[];
  /** The tool's input schema, for the edit form. Unlike the rest, its texts are raw. */
  schema?: JsonSchema;
}

/** A hold with its card. */
export interface HoldView extends Hold {
  card: Card;
}

/** Makes the cards of one home. */
export interface Cards {
  viewOf(hold: Hold): HoldView;
  /** The card of a call that the person is about to make themselves. Only an outward tool has one. */
  previewOf(tool: ToolInfo, content: Json, entrance: string): Card | null;
}

type Sources = Pick<Core, "host" | "modules" | "vault" | "records">;
type Act = Omit<Proposal, "content"> & { content: Json } & Partial<Pick<Hold, "heard" | "state" | "sent">>;
type Reach = Pick<Card, "credentials" | "connections" | "reads">;

const OUTWARD = { send: "Sends something", post: "Posts something", pay: "Spends money", delete: "Deletes something" };

function fieldsOf(value: Json, path = ""): Card["fields"] {
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) {
    return [{ path, value: visible(JSON.stringify(value)) }];
  }
  return Object.entries(value).flatMap(([key, inner]) => {
    if (Array.isArray(value)) return fieldsOf(inner, `${path}[${key}]`);
    // A key that holds a dot or a space must not pass for another field.
    if (!/^[\w-]+$/.test(key)) return fieldsOf(inner, `${path}[${visible(JSON.stringify(key))}]`);
    return fieldsOf(inner, path ? `${path}.${key}` : key);
  });
}

/** A caller such as `mcp:agent:kit`, in words. */
function callerInWords(caller: string): string {
  if (caller === "cli" || caller === "deck") return "you";
  if (caller === "hook") return "a webhook";
  return caller.replace(/^(?:mcp:)?(agent|module):/, "the $1 ");
}

function whoAsked({ caller, origin = caller }: Act): string {
  return callerInWords(caller) + (origin === caller ? "" : `, in a call from ${callerInWords(origin)}`);
}

/** What follows the door in a `via` such as `vault.request:supplier`. */
const nameIn = (via: string): string => via.slice(via.indexOf(":") + 1);

/** The URL of a request through the vault. */
const urlOf = ({ via, content }: Pick<Write, "via" | "content">): string | undefined =>
  via.startsWith("vault.request:") && isRecord(content) ? String(content.url) : undefined;

function whatItDoes({ kind, via, content, module }: Act): string {
  const { method, tool } = isRecord(content) ? content : ({} as Record<string, unknown>);
  const name = nameIn(via);
  if (kind === "vault") return `Sends this ${method} request with the credential ${module}/${name}`;
  if (kind === "connection") return `Calls ${tool} on your connection to ${name}`;
  return `${OUTWARD[kind]} as you, through ${via}`;
}

/** What a run could use if it began now. The person may have bound a key anew since the hold was made. */
function reachNow({ modules, vault }: Sources, act: Act): Reach {
  const needs = modules.get(act.module)?.manifest.needs;
  const { credentials = [], connections = [], hosts: reads = [] } = act;
  if (!needs || (act.state ?? "held") !== "held" || act.kind === "connection")
    return { credentials, connections, reads };
  const stored = vault.list(act.module);
  const bound = (needs.credentials ?? []).map(({ id, item = id }) => ({
    id,
    hosts: stored.find((credential) => credential.id === item)?.hosts ?? [],
  }));
  if (act.kind === "vault") {
    return { credentials: bound.filter(({ id }) => act.via === `vault.request:${id}`), connections, reads };
  }
  const providers = (needs.connections ?? []).map(({ provider }) => provider);
  return { credentials: bound, connections: providers, reads: needs.network ?? [] };
}

/** What a run really used. A key may have been stored or bound anew between the hold and its approval. */
function reachUsed(sent: Write, reads: string[] = []): Reach {
  const [name, url] = [nameIn(sent.via), urlOf(sent)];
  if (!url) return { credentials: [], connections: [name], reads };
  return { credentials: [{ id: name, hosts: [URL.parse(url)?.host ?? url] }], connections: [], reads };
}

function cardOf(sources: Sources, act: Act, tool: ToolInfo | undefined): Card {
  const { module, content, words, sent, state = "held" } = act;
  const installed = sources.modules.get(module);
  const uses = sent ? reachUsed(sent, act.hosts) : reachNow(sources, act);
  const hosts = [...new Set(uses.credentials.flatMap((credential) => credential.hosts))];
  const codeChanged = Boolean(act.codeHash && installed && installed.hash !== act.codeHash);
  const said = (label: "summary" | "to" | "why", text: string | undefined, by = act.proposedBy ?? module) =>
    text ? [{ module: by, label, text: visible(text) }] : [];
  const warnings = [
    ...(codeChanged ? [`The code of ${module} has changed since this was held`] : []),
    ...(installed?.trusted ? [`${module} runs without a wall, so it could reach more than this card lists`] : []),
    ...uses.credentials.flatMap(({ id, hosts }) =>
      hosts.length > 0 ? [] : `No key is stored for ${module}/${id}. Store it first, or a run that needs it fails`,
    ),
    ...sources.records.hosts
      .list()
      .flatMap(([host, origin]) => (hosts.includes(host) ? `You have mapped ${host} to ${origin}` : [])),
  ];
  const url = urlOf(sent ?? act);
  return {
    who: visible(whoAsked(act)),
    does: visible(whatItDoes(act)),
    to: (url ? [url] : [...hosts, ...uses.connections]).map(visible),
    ...uses,
    fields: isRecord(content) && Object.keys(content).length === 0 ? [] : fieldsOf(content),
    moduleWords: [...said("summary", tool?.summary, module), ...said("to", words?.to), ...said("why", words?.why)],
    heard: (act.heard ?? []).map((heard) => visible(heard.words)),
    codeChanged,
    warnings: state === "held" ? warnings.map(visible) : [],
    ...(tool && { schema: tool.input }),
  };
}

/** Cards are made when they are read, so each shows the keys, mappings and code of that moment. */
export const createCards = (sources: Sources): Cards => ({
  viewOf: (hold) => ({ ...hold, card: cardOf(sources, hold, sources.host.tool(hold.via)) }),
  previewOf(tool, content, caller) {
    if (!tool.outward) return null;
    const module = manifestOf(sources.modules, tool.module).name;
    return cardOf(sources, { kind: tool.outward, via: tool.name, content, module, caller, who: "person" }, tool);
  },
});
