import { join } from "node:path";
import { openDatabase } from "@vyre/store";
import type { Home } from "../home.fixture.js";
import type { Journal } from "./journal.fixture.js";
import { openTill } from "./shop.fixture.js";

// A home may keep two things that grow: its logs, up to their quotas, and what a module was asked to store. With both
// held steady, whatever else grows is a leak.

const QUOTAS = [
  { table: "events", rows: 1_000_000, owners: ["till", "gate"] },
  { table: "audit", rows: 200_000, owners: ["calls", "decisions"] },
];

/** Stops the daemon, and sets each log's tally so that only `room` more rows fit. Filling them would take days. */
export async function nearQuotas(home: Home, room: number): Promise<void> {
  await home.client.down();
  const db = openDatabase(join(home.home, "activity.db"));
  for (const { table, rows, owners } of QUOTAS) {
    const set = db.prepare(`INSERT INTO ${table}_tally VALUES (?1, ?2, 0) ON CONFLICT DO UPDATE SET held = ?2`);
    for (const owner of owners) set.run(owner, rows - room);
  }
  db.close();
}

/** Removes the till with its sales, and installs it afresh. That also rejects its holds. */
export async function replaceTill(home: Home, journal: Journal): Promise<void> {
  await home.request("module.remove", { name: "till", data: true });
  const waiting = new Set((await home.request("gate.list", { limit: 1000 })).holds.map(({ id }) => id));
  journal.promised.holds = journal.promised.holds.filter(({ hold, decided }) => decided || waiting.has(hold));
  await openTill(home, journal);
}
