import { VyreError } from "@vyre/contract";
import type { Call } from "../asks/types.js";
import type { Heard } from "../holds/types.js";
import { toId, toRow } from "../ids.js";
import type { Ledger } from "../ledger.js";
import { GATE_LIMITS } from "../limits.js";
import { matches, type SpokenCall } from "./match.js";
import { retracts } from "./sentence.js";

/** Words that the Gate has recorded. */
export interface Said {
  /** `said-1`, `said-2` and so on. */
  id: string;
  /** When they stop counting. */
  expiresAt: number;
}

const KEPT = 50;
const SHOWN = 3;
const MAX_LENGTH = 1000;

export function record({ sql, write, now }: Ledger, words: string, hook: boolean, shownOnly = false): Said {
  if (typeof words !== "string" || words.trim() === "") {
    throw new VyreError("bad_input", 'there are no words to record. Say what you want, such as "order 25 kg of flour"');
  }
  // What is cut short is only ever shown: the missing end could have taken it all back.
  const whole = words.length <= MAX_LENGTH;
  const kept = whole ? words : `${words.slice(0, MAX_LENGTH)}... (${words.length - MAX_LENGTH} more characters)`;
  return write(() => {
    const at = now();
    if (retracts(words)) sql("UPDATE gate_said SET usable = 0").run();
    const { lastInsertRowid } = sql("INSERT INTO gate_said (at, hook, usable, words) VALUES (?, ?, ?, ?)").run(
      at,
      Number(hook),
      Number(whole && !shownOnly),
      JSON.stringify(kept),
    );
    sql(
      `DELETE FROM gate_said WHERE at <= ?1
       OR (hook = ?2 AND id NOT IN (SELECT id FROM gate_said WHERE hook = ?2 ORDER BY id DESC LIMIT ?3))`,
    ).run(at - GATE_LIMITS.askMs, Number(hook), KEPT);
    return { id: toId("said", lastInsertRowid), expiresAt: at + GATE_LIMITS.askMs };
  });
}

/** The last few things that the prompt hook heard, oldest first. */
export function heardLately({ sql, now }: Ledger): Heard[] {
  return sql("SELECT words, at FROM gate_said WHERE hook = 1 AND at > ? ORDER BY id DESC LIMIT ?")
    .all<Heard>(now() - GATE_LIMITS.askMs, SHOWN)
    .map(({ words, at }) => ({ words: JSON.parse(words), at }))
    .reverse();
}

/** The id of the oldest unspent words that ask for this call, and could not mean another tool. */
export function wordsCovering({ sql, now }: Ledger, call: SpokenCall & Pick<Call, "rivals">): string | undefined {
  const meansOnlyThis = (words: string): boolean =>
    matches(words, call) &&
    !call.rivals?.().some((rival) => matches(words, { ...rival, input: call.input, outward: false }));
  // A prompt hook also fires for text that agents and schedulers wrote.
  const row = sql("SELECT id, words FROM gate_said WHERE usable = 1 AND at > ? AND hook <= ? ORDER BY id")
    .all<{ id: number; words: string }>(now() - GATE_LIMITS.askMs, Number(!call.outward))
    .find(({ words }) => meansOnlyThis(JSON.parse(words)));
  return row && toId("said", row.id);
}

export function spendWords({ sql }: Ledger, id: string): void {
  sql("UPDATE gate_said SET usable = 0 WHERE id = ?").run(toRow("said", id));
}
