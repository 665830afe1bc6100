import type { Caller, ToolHost, ToolInfo } from "@vyre/contract";
import { repairInput } from "@vyre/schema";
import { type Context, type Definition, type Disposer, Failure, Service } from "@vyre/tool-registry";

/** Claims only what Vyre knows: a tool is read-only, and so safe beside others, only when the host says so. */
function metadataOf(tool: ToolInfo): Pick<Definition, "mutating" | "approval" | "concurrency"> {
  const reads = tool.readOnly === true && !tool.outward;
  // The person decides these in Vyre, at the Gate or with an ask. Asking here too would ask twice.
  const decidedInVyre = tool.outward !== undefined || tool.reach === "asked";
  return {
    mutating: !reads,
    approval: reads || decidedInVyre ? "never" : "policy",
    concurrency: reads ? "parallel" : "serial",
  };
}

/**
 * Keeps the tools of the host under the key `vyreHost` in the registry, and calls them as an agent.
 * A held call's content is `{ held }`. A refusal's error is `<code>: <message>`.
 *
 * @example
 * loader.ctx.provide("vyreHost", host);
 * loader.layer([{ id: "vyre", plugin: VyreTools, config: { agent: "kit" } }]);
 */
export class VyreTools extends Service<{ agent?: string }> {
  static override inject = ["tools", "vyreHost"];
  static override configSchema = { properties: { agent: { type: "string", minLength: 1 } } };

  readonly #registered = new Map<string, { signature: string; remove: Disposer }>();
  #ctx!: Context;
  #host!: ToolHost;

  override start(ctx: Context): void {
    this.#ctx = ctx;
    this.#host = ctx.get<ToolHost>("vyreHost");
    ctx.effect(() => this.#host.onToolsChanged(() => this.#follow()));
    // The registry checks arguments before the host sees them, so a model's slips are mended here too.
    ctx.on("tools/pre_execute", (call, next) => {
      const params = this.#registered.has(call.name) && ctx.get("tools").find(call.name)?.params;
      return params ? next({ ...call, args: repairInput(params, call.args) }) : next();
    });
    this.#follow();
  }

  override reconfigure(): void {
    this.#follow();
  }

  get #caller(): Caller {
    return { who: "agent", name: this.config.agent ?? "agent" };
  }

  /** Leaves unchanged tools alone, so that installing one module does not end a parked call to another. */
  #follow(): void {
    const wanted = new Map(this.#host.tools(this.#caller).map((tool) => [tool.name, tool]));
    for (const [name, { signature, remove }] of this.#registered) {
      if (JSON.stringify(wanted.get(name)) === signature) continue;
      remove();
      this.#registered.delete(name);
    }
    for (const [name, tool] of wanted) {
      if (this.#registered.has(name)) continue;
      try {
        this.#registered.set(name, { signature: JSON.stringify(tool), remove: this.#register(tool) });
      } catch (error) {
        this.#ctx.report(error, `registering ${name}`);
      }
    }
  }

  #register(tool: ToolInfo): Disposer {
    return this.#ctx.get("tools").register({
      name: tool.name,
      description: tool.description,
      params: tool.input,
      ...metadataOf(tool),
      handler: async (args, { sessionId, signal }) => {
        const answer = await this.#host.call(tool.name, args, { ...this.#caller, thread: sessionId }, { signal });
        if (answer.error)
          throw new Failure(`${answer.error.code}: ${answer.error.message}`, { code: answer.error.code });
        return answer.held === undefined ? answer.data : { held: answer.held };
      },
    });
  }
}
