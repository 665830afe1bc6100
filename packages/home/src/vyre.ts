import { resolve } from "node:path";
import type { Duplex } from "node:stream";
import { type Answer, type ToolInfo, VyreError } from "@vyre/contract";
import type { InstallCard, Staged } from "@vyre/installer";
import type { HoldView } from "./operations/hold-card.js";
import type { Input, Item, Output, RequestName, StreamName } from "./operations/table.js";
import type { HomeOptions } from "./options.js";
import { ownHome } from "./owner.js";

/** Who makes a call. The person's outward call is held too, unless they have `confirmed` it. */
export type CallAs = ({ who: "agent"; name: string } | { who: "person"; confirmed?: boolean }) & {
  project?: string;
  thread?: string;
};

/** How a module is added or updated. */
export interface Consent {
  /** Shows the person the card. Nothing is installed unless this answers `true`. */
  consent(card: InstallCard, staged: Staged): boolean | Promise<boolean>;
  /** Runs the module with no wall. */
  trusted?: boolean;
}

/** One open home. Your program speaks for the person, so give an agent only `call` as itself, or `serveAgent`. */
export interface Vyre {
  readonly home: string;
  modules: {
    /** Installs from a folder, a tarball or a git URL. @throws `declined`, `check_failed` or `no_wall` */
    add(source: string, options: Consent): Promise<Output<"module.add">>;
    /** Reads a module again, from `source` or from where it came. It asks for consent only if the update widens. */
    update(name: string, options: Consent & { source?: string }): Promise<Output<"module.update">>;
    remove(name: string, options?: { data?: boolean }): Promise<Output<"module.remove">>;
    list(): Promise<Output<"module.list">["modules"]>;
  };
  /** The tools that an agent can reach. */
  tools(): Promise<ToolInfo[]>;
  /** Answers `{ data }`, `{ held }` or `{ error }`. */
  call(tool: string, input: unknown, caller: CallAs): Promise<Answer>;
  gate: {
    /** What waits, newest first. */
    list(): Promise<HoldView[]>;
    show(id: string): Promise<HoldView>;
    /** Carries out a hold, at most once. `edit` replaces its content. */
    approve(id: string, options?: { edit?: unknown }): Promise<Answer>;
    reject(id: string, options?: { reason?: string }): Promise<HoldView>;
  };
  /** Any operation by its name, such as `vault.set`. @throws `VyreError` */
  request<Name extends RequestName>(name: Name, input: Input<Name>): Promise<Output<Name>>;
  /** Follows a stream until the loop is left, `signal` aborts or the home closes. */
  follow<Name extends StreamName>(name: Name, input: Input<Name>, signal?: AbortSignal): AsyncIterable<Item<Name>>;
  /** Speaks MCP to an agent on `stream`, until that ends. */
  serveAgent(stream: Duplex, options?: { agent?: string; profile?: string }): Promise<void>;
  /** Lets the calls under way end, stops every module, and gives up the home. */
  close(): Promise<void>;
}

/**
 * Opens a home in this process. Its modules run behind the wall.
 *
 * @throws `already_running`, `newer_format`, `damaged`, `disk_full` or `disk_error`. Nothing in the home is lost.
 * @example
 * const vyre = await openVyre({ home });
 * await vyre.modules.add("./bakery", { consent: (card) => true });
 * const { held } = await vyre.call("bakery.flour", { kg: 25 }, { who: "agent", name: "kit" });
 * await vyre.gate.approve(held);
 * await vyre.close();
 */
export async function openVyre(options: HomeOptions = {}): Promise<Vyre> {
  const message = `this home is open in another program, process ${process.pid}. Close it there first`;
  const turnedAway = `${JSON.stringify({ error: { code: "already_running", message } })}\n`;
  const owner = ownHome(options, {
    accept: (socket) => socket.on("error", () => {}).end(turnedAway, () => socket.destroy()),
    serve: ({ entrance, operations, agents, damage }) => ({ perform: entrance(operations), agents, damage }),
  });
  await owner.use(() => {});

  const perform = <Answered>(name: string, input: unknown, signal = new AbortController().signal) =>
    owner.use((open) => open.perform(name, input, { entrance: "cli", signal })) as Promise<Answered>;
  const request: Vyre["request"] = (name, input) => perform(name, input);

  async function agreed(from: Input<"module.stage">, { consent, trusted }: Consent): Promise<string> {
    if (typeof consent !== "function") throw new VyreError("bad_input", "pass { consent: (card) => boolean }");
    const staged = await request("module.stage", { ...from, trusted, cwd: resolve() });
    const { id, card, module, widened } = staged;
    try {
      if ((from.name && widened.length === 0) || (await consent(card, staged)) === true) return id;
      throw new VyreError("declined", `there was no consent to the card of ${module}, so nothing was changed`);
    } catch (error) {
      await request("module.discard", { id });
      throw error;
    }
  }

  return {
    home: owner.home,
    modules: {
      add: async (source, how) => request("module.add", { id: await agreed({ source }, { ...how }) }),
      update: async (name, how) =>
        request("module.update", { id: await agreed({ name, source: how?.source }, { ...how }), consent: true }),
      remove: (name, how) => request("module.remove", { name, ...how }),
      list: async () => (await request("module.list", {})).modules,
    },
    tools: async () => (await request("tools", { as: "agent" })).tools,
    async call(tool, input, caller) {
      // Left out, `as` would mean the person, and a slip must not give an agent the person's reach.
      if (!caller?.who) throw new VyreError("bad_input", 'say who calls: { who: "agent", name } or { who: "person" }');
      const as = caller.who === "person" ? { confirmed: caller.confirmed } : { agent: caller.name };
      return request("call", { tool, input, as: caller.who, ...as, project: caller.project, thread: caller.thread });
    },
    gate: {
      list: async () => (await request("gate.list", { limit: 1000 })).holds,
      show: async (id) => (await request("gate.show", { id })).hold,
      approve: (id, how) => request("gate.approve", { id, ...how }),
      reject: async (id, how) => (await request("gate.reject", { id, ...how })).hold,
    },
    request,
    async *follow(name, input, signal) {
      yield* await perform<AsyncIterable<never>>(name, input, signal);
    },
    async serveAgent(stream, as = {}) {
      const { agents, damage } = await owner.use((open) => open);
      return damage ? Promise.reject(damage) : agents.serve(stream, as);
    },
    close: owner.close,
  };
}
