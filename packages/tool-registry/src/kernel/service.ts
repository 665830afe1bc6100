import type { Context } from "./context.js";

/**
 * What a row mounts. Every hook may be async.
 *
 * @example
 * class Clock extends Service {
 *   static inject = ["tools"];
 *   start(ctx) {
 *     ctx.get("tools").register({ name: "now", description: "The time", handler: () => Date.now() });
 *   }
 * }
 */
export class Service<Config = Record<string, unknown>> {
  /** The key under which others find it. A service that nobody looks up needs none. */
  static key: string | undefined;
  /** The keys that must be provided before it starts. */
  static inject: readonly string[] = [];
  /** A JSON Schema for the row's config. Keys outside its `properties` are refused unless it says otherwise. */
  static configSchema: object | undefined;

  /** The row's config, checked against `configSchema`. */
  config: Config;

  constructor(config: Config) {
    this.config = config;
  }

  /** `ctx` is the row's own scope: what is added through it goes with the row, also after an `await`. */
  start(_ctx: Context): unknown {
    return undefined;
  }

  /** Runs before the row's effects are undone. */
  stop(): unknown {
    return undefined;
  }

  /** Runs after `config` was swapped. If it throws, the old config is put back. */
  reconfigure(_config: Config): unknown {
    return undefined;
  }

  /** What `ctx.get` answers. Override it to give each context a view that is bound to it. */
  seenFrom(_ctx: Context): this {
    return this;
  }
}

/** A class that extends `Service`. */
export interface Plugin {
  new (config: never): Service<unknown>;
  readonly key?: string | undefined;
  readonly inject: readonly string[];
  readonly configSchema?: object | undefined;
}
