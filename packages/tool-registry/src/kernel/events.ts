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
