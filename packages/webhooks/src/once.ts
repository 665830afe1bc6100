import type { Answer, Database } from "@vyre/contract";
import { migrate, transaction } from "@vyre/store";

const STEPS = [
  `CREATE TABLE webhook_deliveries (route TEXT NOT NULL, id TEXT NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (route, id)) WITHOUT ROWID;
   CREATE INDEX webhook_deliveries_at ON webhook_deliveries (at)`,
];

/** As long as Stripe, which waits longest, lets the person send a delivery again. */
const KEEP_MS = 30 * 86_400_000;
/** After these nobody knows how far the tool came, so it does not run again. */
const MAY_HAVE_RUN = ["crashed", "timeout", "outcome_unknown"];

/** Runs a delivery unless it has run. One that the tool refused is forgotten, so that the vendor's retry counts. */
export function createOnce(db: Database, now: () => number) {
  migrate(db, STEPS, { owner: "webhooks" });
  const running = new Map<string, Promise<Answer>>();

  async function first(route: string, id: string, run: () => Promise<Answer>): Promise<Answer> {
    const { changes } = transaction(db, () => {
      db.prepare("DELETE FROM webhook_deliveries WHERE at < ?").run(now() - KEEP_MS);
      return db.prepare("INSERT OR IGNORE INTO webhook_deliveries VALUES (?, ?, ?)").run(route, id, now());
    });
    if (!changes) return { data: { repeated: true } };
    const answer = await run();
    if (answer.error && !MAY_HAVE_RUN.includes(answer.error.code))
      db.prepare("DELETE FROM webhook_deliveries WHERE route = ? AND id = ?").run(route, id);
    return answer;
  }

  return (route: string, id: string, run: () => Promise<Answer>): Promise<Answer> => {
    // A retry that overtakes the first attempt shares its answer, since that may yet be a failure.
    const key = `${route} ${id}`;
    const answer = running.get(key) ?? first(route, id, run).finally(() => running.delete(key));
    running.set(key, answer);
    return answer;
  };
}
