import { Failure } from "../failure.js";
import type { ErrorReporter } from "./effects.js";
import type { EventMode, Listener } from "./events.js";

interface Subscription {
  event: string;
  listener: Listener;
  last: boolean;
}

/** The services and listeners of a root or of one fork. Its scopes share it. */
export class Realm {
  readonly services = new Map<string, unknown>();
  readonly subscriptions = new Set<Subscription>();
  /** The root, each fork on the way down, and this one. */
  readonly lineage: readonly Realm[];
  readonly report: ErrorReporter;
  /** How many shutdowns are under way here. */
  draining = 0;
  /** One table for the whole tree. */
  readonly #modes: Map<string, EventMode>;

  constructor(report: ErrorReporter, parent?: Realm) {
    this.report = report;
    this.lineage = [...(parent?.lineage ?? []), this];
    this.#modes = parent ? parent.#modes : new Map();
  }

  lookUp(key: string): unknown {
    return this.lineage.findLast(({ services }) => services.has(key))?.services.get(key);
  }

  declare(event: string, mode: EventMode): void {
    if (mode !== "emit" && mode !== "waterfall" && mode !== "serial") {
      throw new Failure(`${mode} is not an event mode. Use emit, waterfall or serial`, { code: "bad_event" });
    }
    if (this.#modes.has(event)) this.expect(event, mode);
    this.#modes.set(event, mode);
  }

  /** Throws unless the event is declared, and with this mode if one is given. */
  expect(event: string, mode?: EventMode): void {
    const declared = this.#modes.get(event);
    if (!declared) {
      const known = [...this.#modes.keys()].join(", ") || "none";
      throw new Failure(`event ${event} is not declared (declared: ${known})`, { code: "bad_event" });
    }
    if (mode && mode !== declared) {
      throw new Failure(`event ${event} is declared as ${declared}, not ${mode}`, { code: "bad_event" });
    }
  }

  /** The listeners that a dispatch here reaches: the ancestors' first, and those marked `last` after all others. */
  listeners(event: string): Listener[] {
    const [first, last]: [Listener[], Listener[]] = [[], []];
    for (const { subscriptions } of this.lineage) {
      for (const each of subscriptions) if (each.event === event) (each.last ? last : first).push(each.listener);
    }
    return [...first, ...last];
  }
}
