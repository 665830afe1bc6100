import type { Meta } from "@vyre/contract";
import type { Gate } from "@vyre/gate";
import { clearTimeout, setTimeout } from "../real-time.js";
import type { ProvidedTool } from "./provided.js";

/** Clients give up on a call after a minute. */
const MAX_WAIT_S = 50;

/** Resolves once `isOver`, which is asked after each change to the hold, or when the time is up or the caller has gone. */
function until(gate: Gate, id: string, isOver: () => boolean, ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms);
    const unwatch = gate.onChange((change) => change.id === id && isOver() && end());
    signal?.addEventListener("abort", end);
    function end(): void {
      clearTimeout(timer);
      unwatch();
      signal?.removeEventListener("abort", end);
      resolve();
    }
  });
}

/** The tool with which an agent reads, or waits for, what became of its held call. */
export const gateStatus = (gate: Gate): ProvidedTool => ({
  name: "gate.status",
  summary: "read what became of a held call",
  description:
    "Read what became of one of your held calls: still held, rejected, expired, or approved with its outcome and result. " +
    "If the person edited it first, this shows what really ran.",
  input: {
    type: "object",
    required: ["id"],
    additionalProperties: false,
    properties: {
      id: { type: "string", description: "The id that the held call answered" },
      wait: {
        type: "number",
        minimum: 0,
        maximum: MAX_WAIT_S,
        description: "Wait up to this many seconds, and return as soon as there is a final answer",
      },
    },
  },
  examples: [{ input: { id: "hold-1" } }],
  readOnly: true,
  builtIn: true,
  async run({ id, wait = 0 }: { id: string; wait?: number }, { caller, signal }: Meta) {
    function isFinal(): boolean {
      const { state, outcome } = gate.holds.fate(id, caller);
      return state !== "held" && outcome !== "running";
    }
    if (wait > 0 && !isFinal()) await until(gate, id, isFinal, wait * 1000, signal);
    return gate.holds.fate(id, caller);
  },
});
