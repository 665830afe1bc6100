import { Failure } from "../failure.js";
import { type Context, Provided } from "./context.js";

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
export class Service<Config = Record<string, unknown>> extends Provided {
  /** The key under which others find it. A service that nobody looks up needs none. */
  static key: string | undefined;
  /** The keys that must be provided before it starts. A subclass's list adds to its parent's. */
  static inject: readonly string[] = [];
  /** A JSON Schema for the row's config. Keys outside its `properties` are refused unless it says otherwise. */
  static configSchema: object | undefined;

  /** The row's config, checked against `configSchema`. */
  config: Config;

  constructor(config: Config) {
    super();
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

  /** Runs after `config` was swapped. If it throws, the old config is put back. Without one, the row cannot be changed. */
  reconfigure(_config: Config): unknown {
    const message = `${this.constructor.name} has no reconfigure hook, so it keeps its config. Unload its row and mount it again`;
    throw new Failure(message, { code: "cannot_reconfigure" });
  }
}

/** A class that extends `Service`. */
export interface Plugin {
  new (config: never): Service<unknown>;
  readonly key?: string | undefined;
  readonly inject: readonly string[];
  readonly configSchema?: object | undefined;
}

/** What a plugin and the classes that it extends inject. */
export function needsOf(plugin: Plugin): string[] {
  const parent: Partial<Plugin> = Object.getPrototypeOf(plugin);
  return [...new Set([...(parent.inject ? needsOf(parent as Plugin) : []), ...plugin.inject])];
}
