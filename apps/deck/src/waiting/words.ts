import type { HoldView } from "@vyre/daemon/client";
import type { Tone } from "../ui/badge.js";

const LONG = 40;

export const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** It failed, or may have, and the person has not yet said that they saw it. */
export const wentWrong = ({ outcome, dismissed }: HoldView): boolean =>
  (outcome === "unknown" || outcome === "failed") && !dismissed;

/** Where a hold stands: as a badge, and as the end of a sentence that begins with its id. */
export function standing({ state, outcome }: HoldView): { label: string; tone?: Tone; told: string } {
  if (state === "held") return { label: "Waiting", tone: "wait", told: "is waiting" };
  if (state === "rejected") return { label: "Rejected", told: "was rejected" };
  if (state === "expired") return { label: "Expired", told: "has expired" };
  if (outcome === "unknown")
    return { label: "Outcome unknown", tone: "bad", told: "was approved, and its outcome is unknown" };
  if (outcome === "failed") return { label: "Failed", tone: "bad", told: "was approved, and failed" };
  if (outcome === "done") return { label: "Done", tone: "good", told: "was approved, and is done" };
  return { label: "Running", tone: "wait", told: "was approved, and is running" };
}

/** It holds one request, where any other hold holds a call to a tool. */
export const isRequest = ({ kind }: HoldView): boolean => kind === "vault" || kind === "connection";

/** What went and what did not, then the tool's own error. */
export const whatHappened = ({ card, module, result }: HoldView): string => {
  const message = result?.error?.message ?? "";
  return [card.account, message.startsWith(`${module} `) ? message : sentence(message)].filter(Boolean).join(" ");
};

/** What tells one hold from the next, on one line. */
export function gist(hold: HoldView): string {
  const request = isRequest(hold) ? hold.card.requests[0] : undefined;
  // Short values first, so that a long text cannot push an amount or a recipient off the line.
  const values = (request ?? hold.card).fields
    .toSorted((a, b) => Math.min(a.value.length, LONG) - Math.min(b.value.length, LONG))
    .slice(0, 8)
    .map(({ path, value }) => `${request ? path.replace(/^body\./, "") : path} ${value.slice(0, 120)}`);
  const parts = [request?.line.replace("https://", "") ?? [], values].flat();
  return parts.join(" · ") || (hold.cut ? "Too large for a line" : "No arguments");
}
