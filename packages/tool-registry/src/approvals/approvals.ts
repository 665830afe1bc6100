import { Failure } from "../failure.js";
import type { Context } from "../kernel/context.js";
import { Service } from "../kernel/service.js";
import type { Sessions } from "../sessions/sessions.js";
import { type AdmittedCall, CANCELLED, type Result, refuse } from "../tools/calls.js";
import type { Definition } from "../tools/definition.js";
import { type ApprovalRequest, type Entry, Ledger } from "./ledger.js";

const mustAsk = (tool?: Definition): boolean =>
  tool?.approval === "always" || (tool?.approval === "policy" && tool.mutating);

/**
 * The `approvals` service. It parks calls until a person decides. A verdict covers one run of one call.
 * After a restart, executing the same call again picks up its request, and its verdict if it has one.
 *
 * @example
 * ctx.on("approval/requested", ({ requestId }) => ctx.get("approvals").approve(requestId));
 */
export class Approvals extends Service {
  static override key = "approvals";
  static override inject = ["tools", "sessions"];
  static override configSchema = { properties: {} };

  readonly #ledger = new Ledger();
  #ctx!: Context;
  #sessions!: Sessions;
  #unloaded = false;

  override start(ctx: Context): void {
    this.#ctx = ctx;
    this.#sessions = ctx.get("sessions");
    for (const event of this.#sessions.events()) this.#ledger.apply(event);
    ctx.effect(() => this.#sessions.follow((event) => this.#ledger.apply(event)));
    ctx.declare("approval/requested", "emit");
    const tools = ctx.get("tools");
    // Last, so that no listener can change a call after the person has seen it.
    ctx.on("tools/execute", (call, next) => (mustAsk(tools.find(call.name)) ? this.#park(call, next) : next()), {
      last: true,
    });
  }

  /** Releases the parked calls with an error. Their requests stay pending in the log. */
  override stop(): void {
    this.#unloaded = true;
    for (const entry of this.#ledger.open.values()) entry.wake?.();
  }

  /** The requests with no verdict, of one session or of all, oldest first. */
  pending(sessionId?: string): ApprovalRequest[] {
    return [...this.#ledger.open.values()]
      .filter(({ request, verdict }) => !verdict && (sessionId === undefined || request.sessionId === sessionId))
      .map(({ request }) => structuredClone(request));
  }

  /** Lets a request's call run, once. Throws `not_found` unless it is pending. */
  approve(requestId: string): void {
    this.#resolve(requestId, { verdict: "approved" });
  }

  /** Ends a request's call with `<name> denied: <reason>`. Throws `not_found` unless it is pending. */
  deny(requestId: string, reason?: string): void {
    this.#resolve(requestId, { verdict: "denied", reason });
  }

  #resolve(requestId: string, verdict: object): void {
    const entry = this.#unloaded ? undefined : this.#ledger.open.get(requestId);
    if (!entry || entry.verdict) {
      throw new Failure(`request ${requestId} is not pending. List the ones that are with pending()`, {
        code: "not_found",
      });
    }
    this.#sessions.append(entry.request.sessionId, "approval/resolved", { requestId, ...verdict });
  }

  async #park(call: AdmittedCall, next: (call: AdmittedCall) => Promise<Result>): Promise<Result> {
    const { id, name, sessionId, signal } = call;
    if (signal?.aborted) return refuse(id, CANCELLED);
    const entry = this.#unloaded ? undefined : this.#requestFor(call);
    if (entry) await this.#wait(entry, signal);
    if (!entry || this.#unloaded) return refuse(id, `${name} denied: approvals were unloaded before it could run`);

    // Closed on disk before the handler starts, so that not even a crash lets a verdict count twice.
    const { request, verdict } = entry;
    const cancelled = !verdict || signal?.aborted === true;
    this.#sessions.append(sessionId, "approval/closed", { requestId: request.requestId, cancelled });
    if (cancelled) return refuse(id, CANCELLED);
    if (!verdict.approved) return refuse(id, `${name} denied: ${verdict.reason}`);
    return next({ ...call, args: structuredClone(request.args) });
  }

  #requestFor({ id: callId, name, args, sessionId }: AdmittedCall): Entry {
    const earlier = this.#ledger.unheld({ sessionId, callId, name, args });
    if (earlier) return earlier;
    const requestId = crypto.randomUUID();
    this.#sessions.append(sessionId, "approval/requested", { requestId, callId, name, args });
    return this.#ledger.open.get(requestId) as Entry;
  }

  /** Holds the request until there is a verdict, a cancel or an unload. */
  #wait(entry: Entry, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      entry.wake = wake;
      signal?.addEventListener("abort", wake);
      if (entry.verdict) wake();
      else this.#ctx.emit("approval/requested", structuredClone(entry.request));
    });
  }
}

declare module "../kernel/context.js" {
  interface Services {
    approvals: Approvals;
  }
}

declare module "../kernel/events.js" {
  interface Events {
    /** A call has been parked and waits for `approve` or `deny`. */
    "approval/requested": (request: ApprovalRequest) => unknown;
  }
}
