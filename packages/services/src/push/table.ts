import type { PushOffer } from "@vyre/contract";
import { badInput, checkName, checkRecord, checkString, checkText, isWebUrl } from "../base/input.js";
import { quotaStep } from "../base/quota.js";

/**
 * - `deferred`: it waits for the quiet hours to end, or for another day's budget.
 * - `sending`: it has its place in the budget, and delivery has not succeeded yet.
 * - `sent`: it was delivered.
 * - `missed`: it waited three days or its module was removed, so it is only listed.
 */
export type NoticeState = "deferred" | "sending" | "sent" | "missed";

/** A notice for the person. Its words are the module's: show them as text. */
export interface Notice extends PushOffer {
  id: number;
  module: string;
  /** When it was offered. */
  at: number;
  state: NoticeState;
}

// The budget is counted apart from the notices, so that pruning or removing those never gives any of it back.
export const STEPS = [
  `CREATE TABLE notices (
     id INTEGER PRIMARY KEY AUTOINCREMENT, owner TEXT NOT NULL, at INTEGER NOT NULL, state TEXT NOT NULL,
     bytes INTEGER NOT NULL, offer TEXT NOT NULL);
   CREATE INDEX notices_state ON notices (state);
   CREATE TABLE notices_budget (id INTEGER PRIMARY KEY CHECK (id = 1), day TEXT NOT NULL, used INTEGER NOT NULL)`,
  quotaStep("notices"),
];

export interface StoredNotice {
  id: number;
  owner: string;
  at: number;
  state: NoticeState;
  offer: string;
}

export function toNotice({ id, owner, at, state, offer }: StoredNotice): Notice {
  return { id, module: owner, at, state, ...JSON.parse(offer) };
}

export const MAX_TITLE = 500;

export function checkOffer(input: unknown): PushOffer {
  const { kind, title, body, url } = checkRecord(input, "the notice");
  const offer: PushOffer = { kind: checkName(kind, "kind"), title: checkText(title, "title", MAX_TITLE) };
  if (body !== undefined && body !== null) offer.body = checkString(body, "body", 8192);
  if (url !== undefined && url !== null) {
    offer.url = checkString(url, "url", 2048);
    if (!isWebUrl(offer.url)) throw badInput("url must be a whole http or https address, with no spaces");
  }
  return offer;
}
