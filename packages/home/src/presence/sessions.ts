import type { Database } from "@vyre/contract";
import { migrate } from "@vyre/store";
import { digestOf } from "../revoked.js";
import { createOnce, randomKey } from "./once.js";

const STEPS = ["CREATE TABLE deck_sessions (digest TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID"];
const LINK_MS = 10 * 60_000;
const MAX_LINKS = 100;
/** How long a browser stays signed in to the Deck. */
export const SESSION_MS = 30 * 86_400_000;

/**
 * A session has two halves, and a request needs both. A browser sends a `localhost` cookie to every port, so any other
 * local server can come by `cookie`. The page keeps `proof` in storage, which belongs to this port alone.
 */
export interface Session {
  cookie: string;
  proof: string;
}

/** The Deck's sign-in links, and the sessions that they open. */
export interface Sessions {
  /** A key for one link. It works once, within ten minutes, and only while the home stays open. */
  issue(): string;
  /** Spends a link's key. A browser that is signed in keeps the session it has, which its other tabs share. */
  exchange(key: string, current: Session): Session | undefined;
  /** Spends a link, for no session. */
  withdraw(key: string): void;
  admits(session: Session): boolean;
  end(session: Session): void;
  /** Whether any browser is signed in, and so may be looking for this home. */
  any(): boolean;
}

const digest = (...parts: string[]): string => digestOf(JSON.stringify(parts));

/** Sessions are kept, as digests, so that an open page outlives a restart. `onRevoke` hears of each that is ended. */
export function createSessions(db: Database, now: () => number, onRevoke: (id: string) => void): Sessions {
  migrate(db, STEPS, { owner: "deck" });
  const links = createOnce<true>({ ms: LINK_MS, max: MAX_LINKS, now });
  function admits({ cookie, proof }: Session): boolean {
    const found = db.prepare("SELECT 1 FROM deck_sessions WHERE digest = ? AND expires_at > ?");
    return found.get(digest(cookie, proof), now()) !== undefined;
  }
  return {
    issue: () => links.put(true),
    exchange(key, current) {
      const isFresh = links.take(key);
      if (admits(current)) return current;
      if (!isFresh) return undefined;
      const session = { cookie: randomKey(), proof: randomKey() };
      db.prepare("DELETE FROM deck_sessions WHERE expires_at <= ?").run(now());
      db.prepare("INSERT INTO deck_sessions VALUES (?, ?)").run(
        digest(session.cookie, session.proof),
        now() + SESSION_MS,
      );
      return session;
    },
    withdraw: (key) => void links.take(key),
    admits,
    any: () => db.prepare("SELECT 1 FROM deck_sessions WHERE expires_at > ?").get(now()) !== undefined,
    end({ cookie, proof }) {
      onRevoke(digest(cookie, proof));
      db.prepare("DELETE FROM deck_sessions WHERE digest = ?").run(digest(cookie, proof));
    },
  };
}
