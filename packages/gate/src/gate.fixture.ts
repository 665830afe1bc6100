import { openDatabase } from "@vyre/store";
import { onTestFinished } from "vitest";
import { type Call, createGate, type Proposal } from "./index.js";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** A Gate on a clock that the test moves. It starts at noon, UTC. */
export function openGate(path = ":memory:") {
  const db = openDatabase(path);
  onTestFinished(() => void (db.isOpen && db.close()));
  const clock = { time: Date.UTC(2026, 2, 2, 12) };
  const reopen = () => createGate({ db, now: () => clock.time });
  return { gate: reopen(), db, clock, reopen };
}

export const flourHold = (kg = 25, rest: Partial<Proposal> = {}): Proposal => ({
  kind: "pay",
  via: "bakery.flour",
  content: { kg },
  caller: "mcp:agent:kit",
  who: "agent",
  module: "bakery",
  ...rest,
});

export const flourCall = (input: unknown, rest: Partial<Call> = {}): Call => ({
  tool: "bakery.flour",
  summary: "order flour from the supplier",
  outward: "pay",
  who: "agent",
  agent: "kit",
  input,
  ...rest,
});

export const targetCall = (target: number): Call =>
  flourCall({ target }, { tool: "bakery.target", summary: "change the daily target", outward: undefined });

export const ORDER = {
  via: "vault.request:supplier",
  method: "POST",
  content: { url: "https://api.flourco.example/orders" },
};

/** The code and message that `work` throws. */
export function refusal(work: () => unknown): { code: string; message: string } {
  try {
    work();
  } catch (error) {
    const { code, message } = error as { code: string; message: string };
    return { code, message };
  }
  throw new Error("expected a refusal");
}
