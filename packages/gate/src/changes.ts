/** What changed. It carries an id and never content, so it is safe to turn into an event. */
export type GateChange =
  | { subject: "hold"; id: string; change: "held" | "approved" | "rejected" | "expired" | "settled" | "updated" }
  | { subject: "ask"; id: string; change: "added" | "spent" | "revoked" }
  | { subject: "refusal"; id: string; change: "added" | "removed" };

export type ChangeListener = (change: GateChange) => unknown;

/** Tells each listener. One that throws or rejects cannot undo or hide a decision that is already stored. */
export function announce(listeners: Iterable<ChangeListener>, change: GateChange): void {
  for (const listener of [...listeners]) {
    try {
      Promise.resolve(listener(change)).catch(() => {});
    } catch {}
  }
}
