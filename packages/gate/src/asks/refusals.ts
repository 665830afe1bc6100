import { type Json, VyreError } from "@vyre/contract";
import { fingerprint } from "../canonical.js";
import { toId, toRow } from "../ids.js";
import type { Ledger } from "../ledger.js";
import { GATE_LIMITS } from "../limits.js";
import type { Asks } from "./asks.js";
import { argumentsOf } from "./terms.js";
import type { Ask } from "./types.js";

/** A call that an agent made and that nobody had asked for. */
export interface Refusal {
  /** `refusal-1`, `refusal-2` and so on. */
  id: string;
  tool: string;
  input: Record<string, Json>;
  agent?: string;
  at: number;
}

/** The last 50 `not_asked` refusals of the past day, so that the person can allow one in a tap. */
export interface Refusals {
  /** Notes a refusal. A repeat keeps its id. Input that is not an object, or is over 64 KB, is not kept. */
  add(call: { tool: string; input: unknown; agent?: string }): Refusal | undefined;
  /** Newest first. */
  list(): Refusal[];
  /** Turns a refusal into a plain ask for that agent and those arguments. @throws `not_found` */
  allow(id: string): Ask;
  /** Forgets a refusal. @throws `not_found` */
  dismiss(id: string): Refusal;
}

const MAX_LENGTH = 2 ** 16;
type RefusalRow = { id: number; at: number; call: string };
const toRefusal = ({ id, at, call }: RefusalRow): Refusal => ({ id: toId("refusal", id), ...JSON.parse(call), at });

export function createRefusals({ sql, write, changed, now }: Ledger, asks: Asks): Refusals {
  const oldest = (): number => now() - GATE_LIMITS.refusalMs;

  function dismiss(id: string): Refusal {
    return write(() => {
      const row = sql("SELECT * FROM gate_refusals WHERE id = ? AND at > ?").get<RefusalRow>(
        toRow("refusal", id),
        oldest(),
      );
      if (!row) throw new VyreError("not_found", "that refusal is no longer listed. Have the agent try its call again");
      sql("DELETE FROM gate_refusals WHERE id = ?").run(row.id);
      changed({ subject: "refusal", id, change: "removed" });
      return toRefusal(row);
    });
  }

  return {
    add({ tool, input, agent }) {
      const args = argumentsOf(input);
      const call = JSON.stringify({ tool, input: args, agent });
      if (!args || Buffer.byteLength(call) > MAX_LENGTH) return undefined;
      const key = fingerprint(tool, args, agent);
      // A repeat writes nothing, so an agent that retries in a loop does not wear the disk.
      const twin = sql("SELECT * FROM gate_refusals WHERE fingerprint = ? AND at > ?").get<RefusalRow>(key, oldest());
      if (twin) return toRefusal(twin);
      return write(() => {
        const at = now();
        sql("DELETE FROM gate_refusals WHERE at <= ?").run(oldest());
        const added = sql("INSERT INTO gate_refusals (fingerprint, at, call) VALUES (?, ?, ?)").run(key, at, call);
        sql("DELETE FROM gate_refusals WHERE id NOT IN (SELECT id FROM gate_refusals ORDER BY id DESC LIMIT ?)").run(
          GATE_LIMITS.refusals,
        );
        const refusal = toRefusal({ id: Number(added.lastInsertRowid), at, call });
        changed({ subject: "refusal", id: refusal.id, change: "added" });
        return refusal;
      });
    },
    list: () =>
      sql("SELECT * FROM gate_refusals WHERE at > ? ORDER BY id DESC").all<RefusalRow>(oldest()).map(toRefusal),
    allow: (id) =>
      write(() => {
        const { tool, input, agent } = dismiss(id);
        return asks.add({ tool, input, agent });
      }),
    dismiss,
  };
}
