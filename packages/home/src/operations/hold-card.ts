import { isRecord, type Json, type JsonSchema, type ToolInfo, visible } from "@vyre/contract";
import { accountOf, type Hold, type Proposal, type Write } from "@vyre/gate";
import { sentKeys } from "@vyre/manifest";
import { covers } from "@vyre/outbound";
import { fillPlan } from "@vyre/plans";
import { isUnwalled } from "../connections.js";
import type { Core } from "../core.js";
import { manifestOf } from "./lookup.js";
import { type CardRequest, type Field, fieldsOf, nameIn, plannedRequest, realRequest } from "./request-card.js";

/** An act as the person must see it before deciding. Every text in it is already safe to show on one line. */
export interface Card {
  /** Who asked, such as `the agent kit`. */
  who: string;
  /** What it does, in Vyre's own words. */
  does: string;
  /** Where it can go, or went: its requests' hosts and connections, or with no request every place that it could reach. */
  to: string[];
  /** The credentials that it could use, with the hosts that each is bound to now. */
  credentials: { id: string; hosts: string[] }[];
  connections: string[];
  /** The hosts that the run could read without a key. */
  reads: string[];
  /** A tool's whole input. A held request has none: see `requests`. */
  fields: Field[];
  /** What approving sends: the tool's plan filled in, or the held request. Once it has run, what was sent. */
  requests: CardRequest[];
  /** Where a held request is not what was approved. */
  differences: NonNullable<Proposal["differences"]>;
  /** The call that led to a held request. */
  during?: { text: string; fields: Field[] };
  /** What went and what did not, once it has run. */
  account?: string;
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
  /** In a list: fields are missing or cut short. Read the hold by itself before asking for a decision. */
  cut?: true;
}

/** A hold with its card. */
export interface HoldView extends Omit<Hold, "plan" | "values"> {
  card: Card;
}

/** Makes the cards of one home. */
export interface Cards {
  /** With `edit`, the card that approving with that edit would have. */
  viewOf(hold: Hold, edit?: Json): HoldView;
  /** As `viewOf`, but short whatever the hold's size. */
  summaryOf(hold: Hold): HoldView;
  /** The card of a call that the person is about to make themselves. Only an outward tool has one. */
  previewOf(tool: ToolInfo, content: Json, entrance: string, project?: string): Card | null;
}

type Sources = Pick<Core, "host" | "modules" | "vault" | "records">;
type Act = Omit<Proposal, "content"> & { content: Json } & Partial<Hold>;
type Reach = Pick<Card, "credentials" | "connections" | "reads">;

const OUTWARD = { send: "Sends something", post: "Posts something", pay: "Spends money", delete: "Deletes something" };
const [LISTED_FIELDS, LISTED_LENGTH] = [50, 2000];

/** A caller such as `mcp:agent:kit`, in words. */
function callerInWords(caller: string): string {
  if (caller === "cli" || caller === "deck") return "you";
  if (caller === "hook") return "a webhook";
  if (caller === "schedule") return "its schedule";
  return caller.replace(/^(?:mcp:)?(agent|module):/, "the $1 ");
}

function whoAsked({ caller, origin = caller }: Act): string {
  return callerInWords(caller) + (origin === caller ? "" : `, in a call from ${callerInWords(origin)}`);
}

function whatItDoes({ kind, via, content, module, credentials = [] }: Act): string {
  const { method, tool } = isRecord(content) ? content : ({} as Record<string, unknown>);
  const keys = credentials.map(({ id }) => `${module}/${id}`).join(" and ");
  if (kind === "vault") return `Sends this ${method} request ${keys ? `with the credential ${keys}` : `for ${module}`}`;
  if (kind === "connection") return `Calls ${tool} on your connection to ${nameIn(via)}`;
  return `${OUTWARD[kind]} as you, through ${via}`;
}

function causeOf({ during, differences }: Act): Card["during"] {
  if (!during) return undefined;
  const covered = differences?.length ? "covered another request" : "covered no further request";
  const text = during.cleared ? `${during.tool}, whose ${during.cleared} ${covered}` : during.tool;
  return { text: visible(text), fields: fieldsOf(during.input ?? {}) };
}

/** What a run could use if it began now. The person may have bound a key anew since the hold was made. */
function reachNow({ modules, vault }: Sources, act: Act): Reach {
  const manifest = modules.get(act.module)?.manifest;
  const needs = manifest?.needs;
  const { credentials = [], connections = [], hosts: reads = [] } = act;
  if (!needs || (act.state ?? "held") !== "held" || act.kind === "connection")
    return { credentials, connections, reads };
  const stored = vault.list(act.module);
  const bound = sentKeys(manifest).map(({ id, item = id }) => ({
    id,
    hosts: stored.find((credential) => credential.id === item)?.hosts ?? [],
  }));
  if (act.kind === "vault")
    return { credentials: bound.filter(({ id }) => credentials.some((used) => used.id === id)), connections, reads };
  const providers = (needs.connections ?? []).map(({ provider }) => provider);
  return { credentials: bound, connections: providers, reads: needs.network ?? [] };
}

/** A server's key stays stored when the last of its hosts leaves the card. */
function whyUnusable({ modules, vault }: Sources, module: string, id: string): string {
  return modules.get(module)?.server && vault.list(module).some((stored) => stored.id === id)
    ? `The key ${module}/${id} may go to no host now, so this fails. Allow its host first: vyre mcp allow ${module}`
    : `No key is stored for ${module}/${id}. Store it first, or a run that needs it fails`;
}

/** Where a server's tool acts with no request to show for it: at its vendor, or in the folders that it may write. */
function unseenPlaces({ modules }: Sources, { kind, module }: Act): string[] {
  const { source, server } = modules.get(module) ?? {};
  if (!server || kind === "vault") return [];
  return source?.kind === "url" ? server.hosts : server.folders.flatMap(({ path, write }) => (write ? path : []));
}

/** What a run really used. A key may have been stored or bound anew between the hold and its approval. */
function reachUsed(sent: Write[], reads: string[] = []): Reach {
  const keys = sent.flatMap(({ via, content, credentials = via.startsWith("vault.") ? [nameIn(via)] : [] }) =>
    credentials.map((id) => [id, URL.parse(Object(content).url)?.host ?? ""] as const),
  );
  const hostsOf = (id: string): string[] => [...new Set(keys.flatMap(([key, host]) => (key === id ? host : [])))];
  return {
    credentials: [...new Set(keys.map(([id]) => id))].map((id) => ({ id, hosts: hostsOf(id) })),
    connections: [...new Set(sent.flatMap(({ via, method }) => (method ? [] : nameIn(via))))],
    reads,
  };
}

function requestsOf({ host, modules }: Sources, act: Act): CardRequest[] {
  const { kind, via, content: input, sent, outcome } = act;
  if (sent || outcome) return sent?.map(realRequest) ?? [];
  if (kind === "vault" || kind === "connection") return [realRequest(act)];
  const { steps = [], settings = {} } = act.plan ?? host.planOf(via, act.project) ?? {};
  const secret = modules.get(act.module)?.manifest.settings?.filter((entry) => entry.secret) ?? [];
  const masked = { ...settings, ...Object.fromEntries(secret.map(({ key }) => [key, "********"])) };
  return act.cut ? [] : fillPlan(steps, { input, settings: masked }).map(plannedRequest);
}

function cardOf(sources: Sources, act: Act, tool: ToolInfo | undefined): Card {
  const { kind, module, content, words, sent, repeats, state = "held" } = act;
  const installed = sources.modules.get(module);
  const uses = sent ? reachUsed(sent, act.hosts) : reachNow(sources, act);
  const requests = requestsOf(sources, act);
  const bound = uses.credentials.flatMap(({ hosts }) => hosts);
  const hosts = [...new Set(requests.flatMap(({ line }) => URL.parse(line.replace(/^\S+ /, ""))?.host || []))];
  const to = [
    ...new Set([...(requests.length > 0 ? hosts : bound), ...uses.connections, ...unseenPlaces(sources, act)]),
  ];
  const codeChanged = Boolean(act.codeHash && installed && installed.hash !== act.codeHash);
  const said = (label: "summary" | "to" | "why", text: string | undefined, by = act.proposedBy ?? module) =>
    text ? [{ module: by, label, text: visible(text) }] : [];
  const warnings = [
    ...(repeats ? [`This repeats ${repeats}, which may already have happened. Check with the other side first`] : []),
    ...(codeChanged ? [`The code of ${module} has changed since this was held`] : []),
    ...(installed?.trusted ? [`${module} runs without a wall, so it could reach more than this card lists`] : []),
    ...uses.connections.flatMap((provider) =>
      isUnwalled(sources.records.connections.get(provider))
        ? `The connection ${provider} is a program with no wall and the real token, so it could do more than this call`
        : [],
    ),
    ...uses.credentials.flatMap(({ id, hosts }) => (hosts.length > 0 ? [] : whyUnusable(sources, module, id))),
    ...hosts.flatMap((host) =>
      bound.length > 0 && !covers([...bound, ...uses.reads], `https://${host}`)
        ? `No key of ${module} is bound to ${host}, so a request there may fail`
        : [],
    ),
    ...sources.records.hosts
      .list()
      .flatMap(([host, origin]) => (to.includes(host) ? `You have mapped ${host} to ${origin}` : [])),
  ];
  const during = causeOf(act);
  return {
    who: visible(whoAsked(act)),
    does: visible(whatItDoes(act)),
    to: to.map(visible),
    ...uses,
    fields: kind === "vault" || kind === "connection" || act.cut ? [] : fieldsOf(content),
    requests,
    differences: JSON.parse(JSON.stringify(act.differences ?? []), (_, part) =>
      typeof part === "string" ? visible(part) : part,
    ),
    ...(during && { during }),
    ...(act.outcome && (act.recorded || sent) && { account: accountOf(act) }),
    moduleWords: [...said("summary", tool?.summary, module), ...said("to", words?.to), ...said("why", words?.why)],
    heard: (act.heard ?? []).map((heard) => visible(heard.words)),
    codeChanged,
    warnings: state === "held" ? warnings.map(visible) : [],
    ...(tool && { schema: tool.input }),
  };
}

function shortened(card: Card, isCut: boolean): Card {
  let cut = isCut;
  function short(fields: Field[]): Field[] {
    cut ||= fields.length > LISTED_FIELDS || fields.some(({ value }) => value.length > LISTED_LENGTH);
    return fields.slice(0, LISTED_FIELDS).map(({ path, value }) => ({ path, value: value.slice(0, LISTED_LENGTH) }));
  }
  const requests = card.requests.map((request) => ({ ...request, fields: short(request.fields) }));
  return { ...card, fields: short(card.fields), requests, ...(cut && { cut: true }) };
}

/** Cards are made when they are read, so each shows the keys, mappings and code of that moment. */
export function createCards(sources: Sources): Cards {
  function viewOf(hold: Hold, edit?: Json): HoldView {
    const { plan: _plan, values: _values, ...shown } = hold;
    const act = edit === undefined ? hold : { ...hold, content: edit, values: undefined, differences: [] };
    return { ...shown, card: cardOf(sources, act, sources.host.tool(hold.via)) };
  }
  return {
    viewOf,
    summaryOf(hold) {
      const view = viewOf(hold);
      return { ...view, card: shortened(view.card, hold.cut === true) };
    },
    previewOf(tool, content, caller, project) {
      if (!tool.outward) return null;
      const module = manifestOf(sources.modules, tool.module).name;
      const act = { kind: tool.outward, via: tool.name, content, module, caller, project, who: "person" } as const;
      return cardOf(sources, act, tool);
    },
  };
}
