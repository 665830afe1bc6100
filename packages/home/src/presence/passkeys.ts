import { createHash, randomInt } from "node:crypto";
import { type Database, VyreError } from "@vyre/contract";
import { migrate, transaction } from "@vyre/store";

const STEPS = [
  `CREATE TABLE presence_passkeys (
     number INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, credential TEXT NOT NULL UNIQUE,
     public_key TEXT NOT NULL, transports TEXT NOT NULL, counter INTEGER NOT NULL, at INTEGER NOT NULL, used_at INTEGER)`,
  "CREATE TABLE presence_recovery (digest TEXT NOT NULL)",
];

/** Crockford's base 32: 25 of these are 125 bits, too many to guess, so a plain digest protects them. */
const LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** A passkey as the person sees it. */
export interface Passkey {
  /** `passkey-1`, `passkey-2` and so on. */
  id: string;
  name: string;
  at: number;
  usedAt?: number;
}

/** What checks a signature. Binary values are base64url. */
export interface PublicKey {
  credential: string;
  publicKey: string;
  transports: string[];
  counter: number;
}

export interface Passkeys {
  list(): Passkey[];
  keys(): PublicKey[];
  /** With the first passkey comes a recovery code. It is answered once, and only its digest is kept. */
  add(name: string, key: PublicKey): { passkey: Passkey; recoveryCode?: string };
  used(credential: string, counter: number): void;
  /** @throws `not_found` */
  remove(id: string): Passkey;
  /** Removes every passkey, and answers how many. @throws `denied` for a wrong code */
  recover(code: string): number;
}

type Row = Record<"name" | "credential" | "public_key" | "transports", string> &
  Record<"number" | "counter" | "at", number> & { used_at: number | null };

function toPasskey({ number, name, at, used_at }: Row): Passkey {
  return { id: `passkey-${number}`, name: JSON.parse(name), at, ...(used_at !== null && { usedAt: used_at }) };
}

function newCode(): string {
  const group = (): string => Array.from({ length: 5 }, () => LETTERS[randomInt(LETTERS.length)]).join("");
  return Array.from({ length: 5 }, group).join("-");
}

/** Forgives what copying by hand does: case, spacing, and O, I and L for digits. */
function digest(code: string): string {
  const bare = code.toUpperCase().replace(/[\s-]/g, "").replaceAll("O", "0").replace(/[IL]/g, "1");
  return createHash("sha256").update(bare).digest("hex");
}

/** `onRevoke` hears of each credential just before it goes. */
export function createPasskeys(db: Database, now: () => number, onRevoke: (id: string) => void): Passkeys {
  migrate(db, STEPS, { owner: "presence" });
  const rows = (): Row[] => db.prepare("SELECT * FROM presence_passkeys ORDER BY number").all() as Row[];
  return {
    list: () => rows().map(toPasskey),
    keys: () =>
      rows().map(({ credential, public_key, transports, counter }) => {
        return { credential, publicKey: public_key, transports: JSON.parse(transports), counter };
      }),
    add: (name, { credential, publicKey, transports, counter }) =>
      transaction(db, () => {
        const before = rows();
        if (before.some((row) => row.credential === credential)) {
          throw new VyreError("exists", "that passkey is already enrolled. Use another device or security key");
        }
        const at = now();
        const { lastInsertRowid } = db
          .prepare("INSERT INTO presence_passkeys VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL)")
          .run(JSON.stringify(name), credential, publicKey, JSON.stringify(transports), counter, at);
        const passkey = { id: `passkey-${lastInsertRowid}`, name, at };
        if (before.length > 0) return { passkey };
        const recoveryCode = newCode();
        db.exec("DELETE FROM presence_recovery");
        db.prepare("INSERT INTO presence_recovery VALUES (?)").run(digest(recoveryCode));
        return { passkey, recoveryCode };
      }),
    used(credential, counter) {
      const update = "UPDATE presence_passkeys SET counter = max(counter, ?), used_at = ? WHERE credential = ?";
      db.prepare(update).run(counter, now(), credential);
    },
    remove(id) {
      const row = rows().find((each) => toPasskey(each).id === id);
      if (!row) throw new VyreError("not_found", "there is no such passkey");
      onRevoke(row.credential);
      db.prepare("DELETE FROM presence_passkeys WHERE number = ?").run(row.number);
      return toPasskey(row);
    },
    recover: (code) =>
      transaction(db, () => {
        if (!db.prepare("DELETE FROM presence_recovery WHERE digest = ?").run(digest(code)).changes) {
          throw new VyreError("denied", "that is not the recovery code. It was shown when the first passkey was added");
        }
        for (const { credential } of rows()) onRevoke(credential);
        return Number(db.prepare("DELETE FROM presence_passkeys").run().changes);
      }),
  };
}
