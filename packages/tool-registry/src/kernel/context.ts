import { Failure } from "../failure.js";
import { type Disposer, Effects, type ErrorReporter } from "./effects.js";
import { type EventMode, type Events, flow, type Listener } from "./events.js";
import { Realm } from "./realm.js";

/** The type of the service under each key. Add your own by declaration merging. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Services {}

/** The options of a root context. */
export interface ContextOptions {
  /** Receives the errors of `emit` listeners and of swept disposers. @defaultValue prints to stderr */
  onError?: ErrorReporter;
}

const printError: ErrorReporter = (error, during) => console.error(`error while ${during}:`, error);

/**
 * Holds services, listeners and effects. Whatever is added through a context goes when it is disposed.
 *
 * @example
 * using agent = ctx.fork();
 * agent.get("tools").register({ name: "scratch", description: "Gone with the agent", handler: () => "hi" });
 */
export class Context implements Disposable {
  #realm: Realm;
  readonly #effects = new Effects();
  #detach: Disposer | undefined;

  constructor({ onError = printError }: ContextOptions = {}) {
    this.#realm = new Realm(onError);
  }

  /** False once this context is disposed, and while a loader on it or above it shuts down. */
  get active(): boolean {
    return !this.#effects.disposed && this.#realm.lineage.every(({ draining }) => draining === 0);
  }

  /** A child with services and listeners of its own. It sees its ancestors'; they never see its. */
  fork(): Context {
    return this.#child(new Realm(this.#realm.report, this.#realm));
  }

  /** A child that adds to this context's services and listeners, but can be disposed alone. Each row gets one. */
  scope(): Context {
    return this.#child(this.#realm);
  }

  /** Whether what is added through `other` reaches this context. */
  isWithin(other: Context): boolean {
    return this.#realm.lineage.includes(other.#realm);
  }

  /** Runs `run` now. If it returns a function, that is its undo. */
  effect(run: () => unknown): Disposer {
    return this.#effects.add(run);
  }

  /** Claims a key. A key has one provider in a context; a fork may shadow it. */
  provide(key: string, service: NonNullable<unknown>): Disposer {
    const { services } = this.#realm;
    return this.effect(() => {
      if (services.has(key)) {
        throw new Failure(`service ${key} already has a provider. Unload it, or shadow it in a fork`, {
          code: "duplicate",
        });
      }
      services.set(key, service);
      return () => services.delete(key);
    });
  }

  /** Whether this context or an ancestor provides the key. */
  has(key: string): boolean {
    return this.#realm.lookUp(key) !== undefined;
  }

  /** The nearest provider of a key. Throws `no_service` when there is none. */
  get<Key extends keyof Services>(key: Key): Services[Key];
  get<Value = unknown>(key: string): Value;
  get(key: string): unknown {
    const service = this.#realm.lookUp(key);
    if (service === undefined) {
      throw new Failure(`there is no service ${key}. Mount a row that provides it`, { code: "no_service" });
    }
    return service instanceof Provided ? service.seenFrom(this) : service;
  }

  /** Declares an event for the whole tree. Declaring it again with the same mode does nothing. */
  declare(event: string, mode: EventMode): void {
    this.#realm.declare(event, mode);
  }

  /** Listens to a declared event. With `last`, the listener runs after all others, those of forks included. */
  on<Event extends string>(
    event: Event,
    listener: Event extends keyof Events ? Events[Event] : Listener,
    { last = false }: { last?: boolean } = {},
  ): Disposer {
    const subscription = { event, listener, last };
    return this.effect(() => {
      this.#realm.expect(event);
      this.#realm.subscriptions.add(subscription);
      return () => this.#realm.subscriptions.delete(subscription);
    });
  }

  /** Tells every listener, and waits for none. */
  emit(event: string, ...args: unknown[]): void {
    const report = (error: unknown): void => this.report(error, `emitting ${event}`);
    for (const listener of this.#chain(event, "emit")) {
      try {
        const outcome = listener(...(args as never[]));
        if (outcome instanceof Promise) outcome.catch(report);
      } catch (error) {
        report(error);
      }
    }
  }

  /** Passes a value down the listeners to `base`, which by default answers the value itself. */
  async waterfall<Value, Answer = Value>(
    event: string,
    value: Value,
    base: (value: Value) => Answer | Promise<Answer> = (last) => last as unknown as Answer,
  ): Promise<Answer> {
    return flow(this.#chain(event, "waterfall"), value, base);
  }

  /** Asks each listener in turn. The first answer that is neither `undefined` nor `null` wins. */
  async serial<Answer = unknown>(event: string, ...args: unknown[]): Promise<Answer | undefined> {
    for (const listener of this.#chain(event, "serial")) {
      const answer = await listener(...(args as never[]));
      if (answer !== undefined && answer !== null) return answer as Answer;
    }
    return undefined;
  }

  /** The listeners that a dispatch here would reach, in order. */
  listeners(event: string): readonly Listener[] {
    return this.#realm.listeners(event);
  }

  /** Hands an error that has no caller to the root's `onError`. */
  report(error: unknown, during: string): void {
    this.#realm.report(error, during);
  }

  /** Keeps this context and its forks inactive while `work` takes things apart. */
  async drain(work: () => Promise<void>): Promise<void> {
    this.#realm.draining++;
    try {
      await work();
    } finally {
      this.#realm.draining--;
    }
  }

  /** Undoes every effect, newest first. Forks and scopes are effects too. */
  dispose(): void {
    if (this.#effects.disposed) return;
    this.#effects.dispose(this.#realm.report);
    this.#detach?.();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #child(realm: Realm): Context {
    const child = new Context();
    child.#realm = realm;
    child.#detach = this.effect(() => () => child.dispose());
    return child;
  }

  #chain(event: string, mode: EventMode): readonly Listener[] {
    this.#realm.expect(event, mode);
    return this.listeners(event);
  }
}

/** What a context knows of a `Service`. */
export class Provided {
  /** What `ctx.get` answers. Override it to give each context a view that is bound to it. */
  seenFrom(_ctx: Context): this {
    return this;
  }
}
