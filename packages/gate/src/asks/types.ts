import type { Json, JsonSchema, Outward, Who } from "@vyre/contract";

/** What the person permits. Without `standing`: these exact arguments, once, within 15 minutes. */
export interface AskInput {
  /** The tool's name. For a request rule, the module's. */
  tool: string;
  /**
   * Makes it a request rule: the module may send this method and path unasked, until revoked. `*` is one segment.
   * `POST api.notes.example/v1/search`, or `POST api.notes.example/graphql mutation addNote,pinNote`.
   */
  request?: string;
  /** The arguments that are fixed. @defaultValue `{}` */
  input?: Record<string, unknown>;
  /** Only this agent's calls are covered. By default, any caller's. */
  agent?: string;
  /** It lasts until revoked. An argument that is not fixed, bounded or free is never covered. */
  standing?: boolean;
  /** Standing only: arguments that must be a number from 0 up to this. */
  max?: Record<string, number>;
  /** Standing only: arguments that must be a number from 0, and whose sum over one UTC day is at most this. */
  total?: Record<string, number>;
  /** Standing only: arguments that must be one of these values. */
  oneOf?: Record<string, unknown[]>;
  /** Standing only: arguments that may be anything, or absent. */
  free?: string[];
  /** Standing only: calls in one UTC day. @defaultValue 1, and no limit for a request rule or with a `total` */
  perDay?: number;
}

/** The terms of an ask, checked and with their defaults. */
export type Terms = { tool: string; input: Record<string, Json>; agent?: string } & (
  | { standing: false }
  | {
      standing: true;
      max: Record<string, number>;
      free: string[];
      total?: Record<string, number>;
      oneOf?: Record<string, Json[]>;
      perDay?: number;
      request?: string;
    }
);

/** A permission that still stands. */
export type Ask = Terms & {
  /** `ask-1`, `ask-2` and so on. */
  id: string;
  at: number;
  /** When a plain ask lapses. */
  expiresAt?: number;
  /** How many calls a standing ask has covered in this UTC day. */
  usedToday?: number;
  /** How much of each `total` those calls have used. */
  spentToday?: Record<string, number>;
};

/** A call that needs the person's say. */
export interface Call {
  tool: string;
  input: unknown;
  /** The person's own words cover only an agent's call. */
  who: Who;
  agent?: string;
  /** The manifest's summary. With the name, it gives the tool's own words. */
  summary?: string;
  /** The tool's input schema. Pass it: words then never cover an argument that is not among its `properties`. */
  schema?: JsonSchema;
  /** The tool's outward word, or `undefined`. The key is required: hook words clear what is not outward. */
  outward: Outward | boolean | undefined;
  /** The other tools that the agent could call. Words that would fit one of them too cover neither. */
  rivals?: () => { tool: string; summary?: string }[];
}

/** A write that no send plan covers. */
export interface Sending {
  module: string;
  method: string;
  url: string;
  /** Its operations, if its body is nothing but a GraphQL request. */
  graphql?: { type: string; fields: string[] }[] | undefined;
}

/** What lets a call through. */
export interface Cover {
  by: "ask" | "standing" | "said" | "rule";
  /** The ask's id, or `said-<n>`. */
  id: string;
}
