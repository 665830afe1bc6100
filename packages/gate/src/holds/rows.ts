import type { Outcome } from "@vyre/contract";
import { holdId } from "../ids.js";
import type { Hold, HoldState } from "./types.js";

export interface HoldRow {
  id: number;
  state: HoldState;
  outcome: Outcome | null;
  dismissed: number;
  at: number;
  expires_at: number;
  decided_at: number | null;
  settled_at: number | null;
  about: string;
  heard: string;
  reason: string | null;
  content: string;
  edit: string | null;
  sent: string | null;
  result: string | null;
  cleared: string | null;
  led_to: string | null;
  cut?: number;
}

/** The columns that say what came of a hold. */
export type Settlement = Pick<HoldRow, "outcome" | "settled_at" | "result" | "sent">;

/** What has not happened is absent, so a hold equals its own JSON. */
export function toHold(row: HoldRow): Hold {
  const hold: Hold = {
    id: holdId(row.id),
    state: row.state,
    ...JSON.parse(row.about),
    ...JSON.parse(row.cleared ?? "{}"),
    content: JSON.parse(row.edit ?? row.content),
    heard: JSON.parse(row.heard),
    at: row.at,
    expiresAt: row.expires_at,
  };
  if (row.edit !== null) hold.original = JSON.parse(row.content);
  if (row.decided_at !== null) hold.decidedAt = row.decided_at;
  if (row.reason !== null) hold.reason = JSON.parse(row.reason);
  if (row.outcome !== null) hold.outcome = row.outcome;
  if (row.settled_at !== null) hold.settledAt = row.settled_at;
  if (row.result !== null) hold.result = JSON.parse(row.result);
  if (row.sent !== null) hold.sent = JSON.parse(row.sent);
  if (row.led_to !== null) hold.ledTo = JSON.parse(row.led_to);
  if (row.cut) hold.cut = true;
  if (row.dismissed) hold.dismissed = true;
  return hold;
}
