import { statSync } from "node:fs";
import { join } from "node:path";
import { type Database, type SqlInput, toFailure } from "@vyre/contract";
import { openDatabase } from "@vyre/store";
import type { Core } from "../core.js";
import { createPasskeys } from "../presence/passkeys.js";
import { createSessions } from "../presence/sessions.js";
import { openRecords } from "../records.js";
import { readRevoked } from "../revoked.js";
import { secretOf } from "../tokens.js";

const PASSKEY_TABLES = ["presence_passkeys", "presence_recovery"];

/** Adds the rows that `to` has no key for yet. */
function copyRows(from: Database, to: Database, table: string): void {
  for (const row of from.prepare(`SELECT * FROM ${table}`).all()) {
    const values = Object.values(row) as SqlInput[];
    to.prepare(`INSERT OR IGNORE INTO ${table} VALUES (${values.map(() => "?")})`).run(...values);
  }
}

/**
 * A backup says who could come in then, and the home who may now. This takes from the `copy` what was revoked since,
 * and gives it what was added since. It answers the routes whose tokens went.
 */
export function keepAccess(
  home: string,
  live: Pick<Core, "state" | "records" | "vault">,
  copy: Pick<Core, "state" | "records" | "vault" | "tokens" | "now">,
): string[] {
  const isRevoked = readRevoked(home);
  const { state, tokens, records } = copy;
  // The copy may be from before these tables were made.
  for (const create of [createPasskeys, createSessions]) create(state, copy.now, () => {});

  for (const [table, id] of [
    ["presence_passkeys", "credential"],
    ["deck_sessions", "digest"],
  ]) {
    for (const row of state.prepare(`SELECT ${id} AS id FROM ${table}`).all<{ id: string }>()) {
      if (isRevoked(row.id)) state.prepare(`DELETE FROM ${table} WHERE ${id} = ?`).run(row.id);
    }
  }
  const revoked = state
    .prepare("SELECT * FROM tokens")
    .all<{ route: string; digest: string }>()
    .filter(({ digest }) => isRevoked(digest));
  for (const { route } of revoked) tokens.revoke(route);

  if (live.state.prepare("SELECT 1 FROM presence_passkeys").get()) {
    for (const table of PASSKEY_TABLES) {
      state.exec(`DELETE FROM ${table}`);
      copyRows(live.state, state, table);
    }
  }
  const kept = tokens.routes();
  for (const table of ["tokens", "deck_sessions"]) copyRows(live.state, state, table);
  const added = tokens.routes().filter((route) => !kept.includes(route));
  if ([live, copy].every(({ vault }) => vault.status().state === "open")) {
    for (const id of added.map(secretOf)) {
      const token = live.vault.own.read(id);
      if (token) copy.vault.own.set(id, token);
    }
  }
  const port = records.ports.get("http") ?? live.records.ports.get("http");
  if (port) records.ports.set("http", port);
  return revoked.map(({ route }) => route).filter((route) => !added.includes(route));
}

/**
 * Gives the stand-in for a damaged home whatever passkeys can still be read there, so that a restore asks for
 * one. The Deck's sessions and port come too.
 */
export function rescuePasskeys(home: string, standIn: Database): void {
  const file = join(home, "state.db");
  if (!statSync(file, { throwIfNoEntry: false })?.size) return;
  let db: Database | undefined;
  try {
    db = openDatabase(file, { soleOwner: true });
    for (const table of [...PASSKEY_TABLES, "deck_sessions"]) copyRows(db, standIn, table);
    const port = openRecords(db).ports.get("http");
    if (port) openRecords(standIn).ports.set("http", port);
  } catch (error) {
    const { code, message } = toFailure(error);
    if (code !== "damaged" && !message.includes("no such table")) throw error;
  } finally {
    db?.close();
  }
}
