import type { Json, Outcome, Outward, Result, SendStep, Who } from "@vyre/contract";

/** Where a hold stands. Only `held` ever changes. */
export type HoldState = "held" | "approved" | "rejected" | "expired";

/** An act that needs the person's approval. */
export interface Proposal {
  /** The tool's outward word, `vault` for an HTTP request, or `connection`. */
  kind: Outward | "vault" | "connection";
  /** The tool's name, `vault.request:<id>`, `http.fetch` or `connections.call:<provider>`. */
  via: string;
  /** The tool's input, or the request. */
  content: unknown;
  /** A request's body, byte for byte. It lies outside the row until the hold is decided: read it with `holds.body`. */
  body?: Uint8Array;
  /** That body as the values that a card shows, where `content` does not give them. */
  values?: Json;
  /** Tells this act from any other, where equal content does not, as when a retry changes a header. */
  identity?: string;
  /** Names the call that will wait for this request and carry on. Another call's equal request is another hold. */
  waiter?: string | undefined;
  /** The writes that approving a tool's call covers, with the settings that they use as those were then. */
  plan?: { steps: SendStep[]; settings: Record<string, Json> };
  /** The call during which a write was made. `cleared` is that call's own hold or act, if it has one. */
  during?: { tool: string; input?: Json; cleared?: string };
  /** How a write differs from what `during.cleared` covered. Empty when that covered no further write. */
  differences?: { path: string; approved?: string; actual?: string }[];
  /** The same act as this earlier one, whose outcome is unknown, or never reached its caller. */
  repeats?: string;
  /** Such as `mcp:agent:kit` or `module:bakery`. */
  caller: string;
  who: Who;
  /** The module that would act. */
  module: string;
  /** That module's code at the time. Compare it with the present one when showing the hold. */
  codeHash?: string;
  /** The module that proposed the act through `ctx.gate.request`. */
  proposedBy?: string;
  /** The outermost caller of the chain that led here. It may read the hold's fate too. */
  origin?: string;
  agent?: string;
  project?: string;
  thread?: string;
  /** The module's own words. Show them as such: they prove nothing. */
  words?: { to?: string; why?: string };
  /** The credentials that the run could use, each with the hosts that it is bound to. */
  credentials?: { id: string; hosts: string[] }[];
  /** The vendor connections that the run could use. */
  connections?: string[];
  /** The hosts that the run could read without a key. */
  hosts?: string[];
}

/** One write to the outside, before any secret is attached. */
export interface Write {
  /** As a hold of it would have. */
  via: string;
  /** The HTTP method. A connection's call has none. */
  method?: string;
  /** The request. */
  content: unknown;
  /** The ids of the credentials that went with it. */
  credentials?: string[];
  /** Absent until it is known. `refused`: the vendor turned it down. `unsent`: it never left. */
  fate?: "accepted" | "refused" | "unsent" | "unknown";
  /** The answer's HTTP status. */
  status?: number;
  /** What went wrong, where no status says it. */
  problem?: string;
  /** The code that made it had stopped waiting before the answer came. */
  unheard?: true;
}

/** Who let an act through. */
export interface Clearance {
  /** The person's entrance, or the id of their ask, rule or words. */
  by: string;
  /** Every write of this run goes through `recordSent`. So with none on record, a crash means that nothing was sent. */
  recorded?: boolean;
}

/** Words that came through the prompt hook. An agent or a scheduler may have written them. */
export interface Heard {
  words: string;
  at: number;
}

/** A proposal, and everything that has happened to it. Times are milliseconds since the epoch. */
export interface Hold extends Omit<Proposal, "body">, Partial<Clearance> {
  /** `hold-1`, `hold-2` and so on, or `act-1` for one that needed no card. Never reused. */
  id: string;
  state: HoldState;
  /** What runs on approval: the person's edit, if there was one. */
  content: Json;
  /** What was proposed. Present only when the person edited it. */
  original?: Json;
  /** What the prompt hook heard shortly before an agent's call, oldest first. */
  heard: Heard[];
  at: number;
  expiresAt: number;
  decidedAt?: number;
  /** Why it was rejected. */
  reason?: string;
  outcome?: Outcome;
  settledAt?: number;
  result?: Result<Json>;
  /** The writes that the run made, each recorded before it left. */
  sent?: Write[];
  /** The holds of the run's writes that were not covered. */
  ledTo?: string[];
  /** The person has seen this `failed` or `unknown` outcome. */
  dismissed?: true;
  /** In a list: its content, edit or result was too large and is `null`. `holds.get` gives it whole. */
  cut?: true;
}

/** What a hold's caller may know of it. `original` is present when the person edited the content. */
export type Fate = Pick<Hold, "id" | "via" | "state" | "outcome" | "reason" | "result" | "ledTo"> &
  Partial<Pick<Hold, "content" | "original">> & { edited: boolean /** What was sent, in words. */; account?: string };

/** Which holds to list. */
export interface HoldQuery {
  /** @defaultValue `"held"` */
  state?: HoldState | "all";
  /** The `next` of the page before. */
  before?: string;
  /** @defaultValue 50 */
  limit?: number;
}

/** Holds, newest first. `next` is present when there are older ones. */
export interface HoldPage {
  holds: Hold[];
  next?: string;
}
