import { Failure } from "../failure.js";
import type { Context } from "../kernel/context.js";
import { Service } from "../kernel/service.js";
import { isRecord } from "../schema.js";

/** One entry of a session's log. */
export interface SessionEvent {
  readonly sessionId: string;
  /** Such as `policy/updated`. */
  readonly type: string;
  readonly payload: Readonly<Record<string, unknown>>;
}

const CREATED = "session/created";

const isEvent = (value: unknown): value is SessionEvent =>
  isRecord(value) && typeof value.sessionId === "string" && typeof value.type === "string" && isRecord(value.payload);

/**
 * The `sessions` service: an append-only log that policy updates and approvals are read from.
 * With `path` it is a file and survives a restart. Without, it lives in memory.
 */
export class Sessions extends Service<{ path?: string }> {
  static override key = "sessions";
  static override configSchema = { properties: { path: { type: "string", minLength: 1 } } };

  readonly #log: SessionEvent[] = [];
  /** For each session, the newest event of each type. */
  readonly #newest = new Map<string, Map<string, SessionEvent>>();
  readonly #followers = new Set<(event: SessionEvent) => void>();
  #path: string | undefined;
  #write: ((line: string) => void) | undefined;
  #ctx!: Context;

  override async start(ctx: Context): Promise<void> {
    this.#ctx = ctx;
    this.#path = this.config.path;
    if (this.#path === undefined) return;
    const { openLogFile } = await import("./log-file.js");
    const file = openLogFile(this.#path, isEvent);
    ctx.effect(() => file.close);
    this.#write = file.append;
    for (const event of file.entries) this.#keep(event);
  }

  override reconfigure({ path }: { path?: string }): void {
    if (path === this.#path) return;
    throw new Failure("the session log cannot move while it is open. Shut down first", { code: "bad_config" });
  }

  /** Starts a session. One that exists is left as it is, so this is safe after a restart. */
  create(sessionId: string): void {
    if (!this.has(sessionId)) this.#record({ sessionId, type: CREATED, payload: {} });
  }

  /** Whether a session was created. */
  has(sessionId: string): boolean {
    return this.#newest.has(sessionId);
  }

  /** The events of one session or of all, oldest first. */
  events(sessionId?: string): SessionEvent[] {
    return this.#log.filter((event) => sessionId === undefined || event.sessionId === sessionId);
  }

  /** A session's newest event of a type. */
  last(sessionId: string, type: string): SessionEvent | undefined {
    return this.#newest.get(sessionId)?.get(type);
  }

  /** Adds an event, with its payload copied as JSON. It is on disk before anyone hears of it. */
  append(sessionId: string, type: string, payload: object = {}): void {
    if (!this.has(sessionId)) {
      throw new Failure(`there is no session ${sessionId}. Create it first`, { code: "not_found" });
    }
    this.#record({ sessionId, type, payload });
  }

  /** Calls `follower` after each append. Returns its undo. */
  follow(follower: (event: SessionEvent) => void): () => void {
    this.#followers.add(follower);
    return () => this.#followers.delete(follower);
  }

  #record(entry: object): void {
    const line = JSON.stringify(entry);
    // What is kept is what a restart would read.
    const event: unknown = JSON.parse(line);
    if (!isEvent(event)) {
      throw new Failure("a session id and a type must be strings, and a payload an object", { code: "bad_event" });
    }
    this.#write?.(line);
    this.#keep(event);
    for (const follower of [...this.#followers]) {
      try {
        follower(event);
      } catch (error) {
        this.#ctx.report(error, `following ${event.type}`);
      }
    }
  }

  #keep(event: SessionEvent): void {
    this.#log.push(event);
    const newest = this.#newest.get(event.sessionId) ?? new Map();
    this.#newest.set(event.sessionId, newest.set(event.type, event));
  }
}

declare module "../kernel/context.js" {
  interface Services {
    sessions: Sessions;
  }
}
