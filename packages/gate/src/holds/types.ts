import type { Json, Outward, Result, Who } from "@vyre/contract";

/** Where a hold stands. Only `held` ever changes. */
export type HoldState = "held" | "approved" | "rejected" | "expired";

/** What came of an approved hold. `unknown`: it may or may not have happened, and it is never sent again. */
export type Outcome = "running" | "done" | "failed" | "unknown";

/** An act that needs the person's approval. */
export interface Proposal {
  /** The tool's outward word, or the door through which a write was tried. */
  kind: Outward | "vault" | "connection";
  /** The tool's name, `vault.request:<id>` or `connections.call:<provider>`. */
  via: string;
  /** The tool's input, or the whole request. */
  content: unknown;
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
  /** `vault.request:<id>` or `connections.call:<provider>`. */
  via: string;
  /** The HTTP method. A connection's call has none. */
  method?: string;
  /** The whole request. */
  content: unknown;
}

/** Words that came through the prompt hook. An agent or a scheduler may have written them. */
export interface Heard {
  words: string;
  at: number;
}

/** A proposal, and everything that has happened to it. Times are milliseconds since the epoch. */
export interface Hold extends Proposal {
  /** `hold-1`, `hold-2` and so on. Never reused. */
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
  /** The one write that the run made, recorded before it left. */
  sent?: Write & { at: number };
  /** The person has seen this `unknown` outcome. */
  dismissed?: true;
}

/** What a hold's caller may know of it. `original` is present when the person edited the content. */
export type Fate = Pick<Hold, "id" | "via" | "state" | "outcome" | "reason" | "result"> &
  Partial<Pick<Hold, "content" | "original">> & { edited: boolean };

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
