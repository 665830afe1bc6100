import { Failure } from "../failure.js";
import type { Context } from "../kernel/context.js";
import type { Disposer } from "../kernel/effects.js";
import { Service } from "../kernel/service.js";
import type { Call, Result } from "./calls.js";
import { type Definition, defineTool, type ToolOptions } from "./definition.js";
import { runPipeline } from "./pipeline.js";
import { type Floor, Roster } from "./roster.js";

/** A tool as a model is told about it. */
export interface ToolSchema {
  name: string;
  description: string;
  parameters: object;
}

/** The options of `execute`. */
export interface ExecuteOptions {
  /** Whose listeners and floors apply. @defaultValue the context that the registry was taken from */
  ctx?: Context;
  /** Cancels a call that has not started. A running handler gets it as `call.signal`. */
  signal?: AbortSignal;
}

/**
 * The `tools` service. `ctx.get("tools")` is bound to `ctx`: what it registers dies with `ctx`, and what it executes
 * meets the listeners and floors of `ctx`.
 */
export class Registry extends Service {
  static override key = "tools";
  static override configSchema = { properties: {} };

  #ctx!: Context;
  #roster!: Roster;
  #views: WeakMap<Context, this> | undefined;

  override start(ctx: Context): void {
    this.#ctx = ctx;
    this.#roster = new Roster(ctx);
    for (const stage of ["pre_execute", "execute", "post_execute"]) ctx.declare(`tools/${stage}`, "waterfall");
  }

  override seenFrom(ctx: Context): this {
    this.#views ??= new WeakMap();
    let view = this.#views.get(ctx);
    if (!view) {
      view = Reflect.construct(this.constructor, [this.config]) as this;
      view.#ctx = ctx;
      view.#roster = this.#roster;
      this.#views.set(ctx, view);
    }
    return view;
  }

  /** Adds a tool and returns its undo. Throws `duplicate` if the name is taken, `bad_tool` if anything is misspelt. */
  register<const Params extends object = object>(options: ToolOptions<Params>): Disposer {
    const tool = defineTool(options as ToolOptions);
    const { name } = tool.definition;
    const { tools } = this.#roster;
    return (options.ctx ?? this.#ctx).effect(() => {
      if (tools.has(name)) {
        throw new Failure(`a tool named ${name} is already registered. Dispose it, or pick another name`, {
          code: "duplicate",
        });
      }
      tools.set(name, tool);
      return () => tools.delete(name);
    });
  }

  /** Adds a check that no listener can get around. It covers this context and its forks, on top of any other floor. */
  addFloor(floor: Floor): Disposer {
    const { floors } = this.#roster;
    const entry = { owner: this.#ctx, floor };
    return this.#ctx.effect(() => {
      floors.add(entry);
      return () => floors.delete(entry);
    });
  }

  /** A tool's definition, or `undefined`. */
  find(name: string): Definition | undefined {
    return this.#roster.tools.get(name)?.definition;
  }

  /** A tool's definition. Throws `not_found` when there is none. */
  fetch(name: string): Definition {
    const definition = this.find(name);
    if (!definition) throw new Failure(`unknown tool: ${name}`, { code: "not_found" });
    return definition;
  }

  /** Every tool, in registration order. Given a session, only those that the floor lets it call. */
  schemas(sessionId?: string): ToolSchema[] {
    return [...this.#roster.tools.values()]
      .map(({ definition: { name, description, params } }) => ({ name, description, parameters: params }))
      .filter(({ name }) => sessionId === undefined || this.#roster.denial(name, sessionId, this.#ctx) === undefined);
  }

  /** Runs one call. It never rejects: whatever goes wrong is the result's `error`. */
  execute(call: Call, options?: ExecuteOptions): Promise<Result> {
    return runPipeline(this.#roster, options?.ctx ?? this.#ctx, call, options?.signal);
  }
}

declare module "../kernel/context.js" {
  interface Services {
    tools: Registry;
  }
}
