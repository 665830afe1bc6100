import type { HoldView } from "@vyre/daemon/client";
import type { Tone } from "../ui/badge.js";

export const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

export function standing({ state, outcome }: HoldView): { label: string; tone?: Tone } {
  if (state === "held") return { label: "Waiting", tone: "wait" };
  if (state === "rejected") return { label: "Rejected" };
  if (state === "expired") return { label: "Expired" };
  if (outcome === "unknown") return { label: "Outcome unknown", tone: "bad" };
  if (outcome === "failed") return { label: "Failed", tone: "bad" };
  return outcome === "done" ? { label: "Done", tone: "good" } : { label: "Running", tone: "wait" };
}
