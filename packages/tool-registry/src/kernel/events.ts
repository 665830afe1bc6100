import { Failure } from "../failure.js";

/**
 * How an event reaches its listeners.
 *
 * - `emit`: all of them. One that throws is reported, and the rest run.
 * - `waterfall`: each wraps the next.
 * - `serial`: one after another, until one answers.
 */
export type EventMode = "emit" | "waterfall" | "serial";

/** A waterfall listener. `next()` passes the value on, `next(x)` replaces it, and not calling it ends the chain. */
export type WaterfallListener<Value, Answer = Value> = (
  value: Value,
  next: (replacement?: Value) => Promise<Answer>,
) => Answer | Promise<Answer>;

/** The listener type of each event. Add your own by declaration merging. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Events {}

export type Listener = (...args: never[]) => unknown;

interface Subscription {
  listener: Listener;
  last: boolean;
}

/** What every table of one tree of contexts shares. Any change bumps `revision`, which drops the cached chains. */
interface Tree {
  modes: Map<string, EventMode>;
  revision: number;
}

/** The listeners of a root or of one fork. */
export class EventTable {
  readonly #parent: EventTable | undefined;
  readonly #tree: Tree;
  readonly #own = new Map<string, Set<Subscription>>();
  readonly #chains = new Map<string, readonly Listener[]>();
  #cachedAt = 0;

  constructor(parent?: EventTable) {
    this.#parent = parent;
    this.#tree = parent ? parent.#tree : { modes: new Map(), revision: 0 };
  }

  declare(event: string, mode: EventMode): void {
    if (mode !== "emit" && mode !== "waterfall" && mode !== "serial") {
      throw new Failure(`${mode} is not an event mode. Use emit, waterfall or serial`, { code: "bad_event" });
    }
    if (this.#tree.modes.has(event)) this.expect(event, mode);
    this.#tree.modes.set(event, mode);
  }

  /** Throws unless the event is declared, and with this mode if one is given. */
  expect(event: string, mode?: EventMode): void {
    const declared = this.#tree.modes.get(event);
    if (!declared) {
      const known = [...this.#tree.modes.keys()].join(", ") || "none";
      throw new Failure(`event ${event} is not declared (declared: ${known})`, { code: "bad_event" });
    }
    if (mode && mode !== declared) {
      throw new Failure(`event ${event} is declared as ${declared}, not ${mode}`, { code: "bad_event" });
    }
  }

  add(event: string, subscription: Subscription): () => void {
    this.expect(event);
    const own = this.#own.get(event) ?? new Set();
    this.#own.set(event, own.add(subscription));
    this.#tree.revision++;
    return () => {
      own.delete(subscription);
      this.#tree.revision++;
    };
  }

  /** The listeners that a dispatch here reaches: the ancestors' first, and those marked `last` after all others. */
  chain(event: string): readonly Listener[] {
    if (this.#cachedAt !== this.#tree.revision) {
      this.#chains.clear();
      this.#cachedAt = this.#tree.revision;
    }
    let chain = this.#chains.get(event);
    if (!chain) {
      const ordered = this.#inherited(event).sort((a, b) => Number(a.last) - Number(b.last));
      chain = ordered.map(({ listener }) => listener);
      this.#chains.set(event, chain);
    }
    return chain;
  }

  #inherited(event: string): Subscription[] {
    return [...(this.#parent ? this.#parent.#inherited(event) : []), ...(this.#own.get(event) ?? [])];
  }
}

/** Runs a waterfall that ends in `base`. `accept` vets each replacement before the next listener sees it. */
export function flow<Value, Answer>(
  chain: readonly Listener[],
  first: Value,
  base: (value: Value) => Answer | Promise<Answer>,
  accept: (replacement: Value) => Value = (replacement) => replacement,
): Promise<Answer> {
  const step = (index: number, current: Value, replacement?: Value): Promise<Answer> => {
    // Not an async function: that would add three turns of the microtask queue to every listener.
    try {
      const value = replacement === undefined ? current : accept(replacement);
      const listener = chain[index] as WaterfallListener<Value, Answer> | undefined;
      return Promise.resolve(listener ? listener(value, (next) => step(index + 1, value, next)) : base(value));
    } catch (error) {
      return Promise.reject(error);
    }
  };
  return step(0, first);
}
