import type { Context } from "../kernel/context.js";
import type { Disposer } from "../kernel/effects.js";
import { Service } from "../kernel/service.js";
import type { SessionEvent } from "../sessions/sessions.js";
import type { Floor } from "../tools/roster.js";
import { checkPatterns, createMatcher, isPatternList, type Matcher } from "./matcher.js";

const UPDATED = "policy/updated";

function createFloor(home: Context, patterns: readonly string[]): Floor {
  const fallback = createMatcher(patterns);
  const updates = new WeakMap<SessionEvent, Matcher>();
  let hadSessions = home.has("sessions");

  const allows = (name: string, sessionId: string): boolean => {
    // Losing the log must not lift a policy that was narrower than the floor's.
    if (!home.has("sessions")) return !hadSessions && fallback(name);
    hadSessions = true;
    const sessions = home.get("sessions");
    const update = sessions.last(sessionId, UPDATED);
    if (!update) return sessions.has(sessionId) && fallback(name);
    let matcher = updates.get(update);
    if (!matcher) {
      matcher = createMatcher(isPatternList(update.payload.patterns) ? update.payload.patterns : []);
      updates.set(update, matcher);
    }
    return matcher(name);
  };
  return (name, sessionId) => (allows(name, sessionId) ? undefined : AllowList.denial(name));
}

/** Deny-by-default policy: a tool runs only if an active pattern matches its name. */
export const AllowList = {
  /** Puts a floor under `ctx` and its forks. The patterns hold for each session that has no update of its own. */
  install(ctx: Context, patterns: readonly string[]): Disposer {
    return ctx.get("tools").addFloor(createFloor(ctx, patterns));
  },

  /** Replaces a session's patterns, from its next call on. It is in the session's log before this returns. */
  update(ctx: Context, sessionId: string, patterns: readonly string[]): void {
    checkPatterns(patterns);
    ctx.get("sessions").append(sessionId, UPDATED, { patterns });
  },

  /** Compiles patterns into a test of names, for use outside a registry. */
  matcher(patterns: readonly string[]): (name: string) => boolean {
    return createMatcher(patterns);
  },

  /** The error that a denied call gets. */
  denial(name: string): string {
    return `${name} is not on the allow list`;
  },
};

/**
 * `AllowList.install` as a row. With no `patterns` it denies everything.
 *
 * @example
 * loader.layer([{ id: "allow_list", plugin: AllowListFloor, config: { patterns: ["bakery.*"] } }]);
 */
export class AllowListFloor extends Service<{ patterns?: readonly string[] }> {
  static override inject = ["tools"];
  static override configSchema = { properties: { patterns: { type: "array", items: { type: "string" } } } };

  #ctx!: Context;
  #remove: Disposer | undefined;

  override start(ctx: Context): void {
    this.#ctx = ctx;
    this.reconfigure();
  }

  override reconfigure(): void {
    const old = this.#remove;
    this.#remove = AllowList.install(this.#ctx, this.config.patterns ?? []);
    old?.();
  }
}
