import type { Context } from "../kernel/context.js";
import type { Tool } from "./definition.js";

/** Decides whether a session may call a tool. It answers the reason to deny, or `undefined` to admit. */
export type Floor = (name: string, sessionId: string, ctx: Context) => string | undefined;

/** The state of one registry, which all of its views share. */
export class Roster {
  readonly tools = new Map<string, Tool>();
  readonly floors = new Set<{ owner: Context; floor: Floor }>();
  readonly #home: Context;

  constructor(home: Context) {
    this.#home = home;
  }

  /** Why a call made in `ctx` may not run. Every floor that reaches `ctx` has to admit it. */
  denial(name: string, sessionId: string, ctx: Context): string | undefined {
    // A context that is dead or foreign has lost its floors, which must not read as having none.
    if (!ctx.active || !this.#home.active) return `${name} cannot run: its context was shut down`;
    if (!ctx.isWithin(this.#home)) return `${name} cannot run: its context is outside the registry's`;
    for (const { owner, floor } of this.floors) {
      const reason = ctx.isWithin(owner) ? floor(name, sessionId, ctx) : undefined;
      if (reason !== undefined) return reason;
    }
    return undefined;
  }
}
