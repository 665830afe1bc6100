import { boundedJson, isRecord, type Result, toFailure, VyreError } from "@vyre/contract";
import { type ConnectionOptions, checkOptions } from "./options.js";
import type { Session } from "./session.js";
import { parseWithoutToken } from "./without-token.js";

/** A vendor's MCP server. It connects on first use, and again after it has been idle or has failed. */
export interface Connection {
  /** Whether the vendor marks the tool `readOnlyHint`. False for an unknown tool, or when the vendor cannot be asked. */
  isRead(tool: string): Promise<boolean>;
  /** Sends the call once. It never rejects, and a reply that was lost is `outcome_unknown`. */
  call(tool: string, input?: unknown): Promise<Result>;
  /** Ends the connection and its child process for good. */
  close(): Promise<void>;
}

interface Lease {
  session: Promise<Session>;
  ready?: Session;
  users: number;
  idle?: NodeJS.Timeout;
}

const IDLE_MS = 5 * 60_000;

/**
 * Describes a connection to a vendor. Nothing is loaded or started until it is used.
 *
 * @throws `bad_input` when the options could not work, or would expose the token.
 */
export function createConnection(options: ConnectionOptions): Connection {
  checkOptions(options);
  const { name, token, idleMs = IDLE_MS } = options;
  const closing = new AbortController();
  const leases = new Set<Lease>();
  let current: Lease | undefined;

  function open(): Lease {
    const session = import("./session.js").then(({ openSession }) => openSession(options, closing.signal));
    const lease: Lease = { session, users: 0 };
    leases.add(lease);
    return lease;
  }

  async function retire(lease: Lease): Promise<void> {
    clearTimeout(lease.idle);
    if (current === lease) current = undefined;
    // One that never opened has nothing to close, and its callers have had the error.
    await lease.session.then((session) => session.close()).catch(() => {});
    leases.delete(lease);
  }

  /** A session that failed one call takes no new ones, but is kept until those in flight have their replies. */
  async function using<T>(work: (session: Session) => Promise<T>): Promise<T> {
    if (closing.signal.aborted) throw new VyreError("unreachable", `the connection ${name} was closed. Open a new one`);
    if (current?.ready?.usable() === false && current.users === 0) void retire(current);
    if (!current || current.ready?.usable() === false) current = open();
    const lease = current;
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

  async function send(tool: string, input: unknown): Promise<Result> {
    if (!isRecord(input)) throw new VyreError("bad_input", "the input of a vendor's tool must be an object");
    boundedJson(input, "the input");
    return using(async (session) => {
      const found = await session.tool(tool);
      if (found) return session.call(found, input);
      throw new VyreError("no_such_tool", `${name} has no tool ${JSON.stringify(tool)}. Check the name in its docs`);
    });
  }

  return {
    async isRead(tool) {
      const found = await using((session) => session.tool(tool)).catch(() => undefined);
      return found?.annotations?.readOnlyHint === true;
    },
    async call(tool, input = {}) {
      const result = await send(tool, input).catch((error: unknown): Result => ({ error: toFailure(error) }));
      try {
        return parseWithoutToken(boundedJson(result, `the call ran, but the reply of ${name}`), token) as Result;
      } catch (error) {
        return { error: toFailure(error) };
      }
    },
    async close() {
      closing.abort();
      await Promise.all([...leases].map(retire));
    },
  };
}
