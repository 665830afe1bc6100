import { toFailure, VyreError } from "@vyre/contract";
import { EXPIRED } from "./outcomes.js";
import { type Dial, openSession, type Session } from "./session.js";

interface Lease {
  session: Promise<Session>;
  ready?: Session;
  users: number;
  idle?: NodeJS.Timeout;
}

/** A server that is connected to at first use, and again after it has been idle or has failed. */
export function createSessions(name: string, dial: Dial, idleMs = 5 * 60_000) {
  const closing = new AbortController();
  const leases = new Set<Lease>();
  let current: Lease | undefined;

  async function retire(lease: Lease): Promise<void> {
    clearTimeout(lease.idle);
    if (current === lease) current = undefined;
    // One that never opened has nothing to close, and its callers have had the error.
    await lease.session.then((session) => session.close()).catch(() => {});
    leases.delete(lease);
  }

  /** A session that failed one call takes no new ones, but is kept until those in flight have their replies. */
  async function once<T>(work: (session: Session) => Promise<T>): Promise<T> {
    if (closing.signal.aborted) throw new VyreError("unreachable", `the connection ${name} was closed. Open a new one`);
    if (current?.ready?.usable() === false && current.users === 0) void retire(current);
    if (!current || current.ready?.usable() === false)
      current = { session: openSession(name, dial, closing.signal), users: 0 };
    const lease = current;
    leases.add(lease);
    clearTimeout(lease.idle);
    lease.users++;
    try {
      lease.ready = await lease.session;
      return await work(lease.ready);
    } finally {
      if (--lease.users === 0) {
        if (lease.ready?.usable()) lease.idle = setTimeout(retire, idleMs, lease).unref();
        else void retire(lease);
      }
    }
  }

  const ifExpired =
    <T>(then: () => Promise<T>) =>
    (error: unknown): Promise<T> =>
      toFailure(error).code === EXPIRED ? then() : Promise.reject(error);
  const giveUp = () =>
    Promise.reject(new VyreError("unreachable", `${name} forgets each new session, so nothing ran. Try again later`));

  return {
    /** Does work that sends at most one write. It is done once more, in a new session, if the first had expired. */
    use: <T>(work: (session: Session) => Promise<T>): Promise<T> =>
      once(work).catch(ifExpired(() => once(work).catch(ifExpired(giveUp)))),
    /** Ends every session, for good. */
    async close(): Promise<void> {
      closing.abort();
      await Promise.all([...leases].map(retire));
    },
  };
}
