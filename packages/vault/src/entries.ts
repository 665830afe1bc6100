import type { Database } from "@vyre/contract";
import { steadyRows } from "@vyre/store";
import { seal, unseal } from "./cipher.js";

export const STEPS = [
  `CREATE TABLE vault_key (slot INTEGER PRIMARY KEY CHECK (slot = 1), record TEXT NOT NULL);
   CREATE TABLE vault_entries (
     owner TEXT NOT NULL, id TEXT NOT NULL, hosts TEXT NOT NULL, auth TEXT NOT NULL,
     sealed TEXT NOT NULL, updated_at INTEGER NOT NULL,
     PRIMARY KEY (owner, id)
   )`,
];

/** Everything that says who may use a secret, where and how. Changing any of it breaks the seal. */
export interface Binding {
  owner: string;
  id: string;
  /** Host patterns, separated by spaces. */
  hosts: string;
  auth: string;
}

export interface Entry extends Binding {
  sealed: string;
  updatedAt: number;
}

const SELECT = "SELECT owner, id, hosts, auth, sealed, updated_at AS updatedAt FROM vault_entries";

const contextOf = ({ owner, id, hosts, auth }: Binding) => ["credential", 1, owner, id, hosts, auth];

export function putEntry(db: Database, key: Buffer, binding: Binding, secret: string, at: number): void {
  const { owner, id, hosts, auth } = binding;
  db.prepare(
    "INSERT OR REPLACE INTO vault_entries (owner, id, hosts, auth, sealed, updated_at) VALUES (?, ?, ?, ?, ?, ?)",
  ).run(owner, id, hosts, auth, seal(key, secret, contextOf(binding)), at);
}

/** By key, so that a secret lasts in memory no longer than the key that opens it. */
const opened = new WeakMap<Buffer, WeakMap<Entry, string | undefined>>();

export function openEntry(key: Buffer, entry: Entry): string | undefined {
  const secrets = opened.get(key) ?? new WeakMap();
  if (!secrets.has(entry)) opened.set(key, secrets.set(entry, unseal(key, entry.sealed, contextOf(entry))));
  return secrets.get(entry);
}

export function findEntry(db: Database, owner: string, id: string): Entry | undefined {
  return steadyRows<Entry>(db, `${SELECT} WHERE owner = ? AND id = ?`, owner, id)[0];
}

export function listEntries(db: Database, owner?: string): readonly Entry[] {
  return owner === undefined
    ? db.prepare(`${SELECT} ORDER BY owner, id`).all<Entry>()
    : steadyRows<Entry>(db, `${SELECT} WHERE owner = ? ORDER BY id`, owner);
}

export function countEntries(db: Database): number {
  return db.prepare("SELECT count(*) AS count FROM vault_entries").get<{ count: number }>()?.count ?? 0;
}

/** Deletes one entry, or all of an owner's. Returns how many went. */
export function deleteEntries(db: Database, owner: string, id?: string): number {
  const { changes } =
    id === undefined
      ? db.prepare("DELETE FROM vault_entries WHERE owner = ?").run(owner)
      : db.prepare("DELETE FROM vault_entries WHERE owner = ? AND id = ?").run(owner, id);
  return Number(changes);
}

/** An entry that was already damaged is left as it is, and still says so when used. */
export function resealEntries(db: Database, from: Buffer, to: Buffer): void {
  for (const entry of listEntries(db)) {
    const secret = openEntry(from, entry);
    if (secret !== undefined) putEntry(db, to, entry, secret, entry.updatedAt);
  }
}
