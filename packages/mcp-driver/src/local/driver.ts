import { setTimeout as sleep } from "node:timers/promises";
import { type CallToolResult, type Client, ProtocolError } from "@modelcontextprotocol/client";
import { type Result, toFailure, VyreError } from "@vyre/contract";
import type { Driver, Run } from "@vyre/host";
import { type Auth, carries, covers, placeholderOf, type Stage } from "@vyre/outbound";
import type { Wall } from "@vyre/sandbox";
import { checkTools, forward, type Offer } from "../forward.js";
import { type Grants, type Server, toolFor } from "../server.js";
import { liveTools } from "../survey.js";
import { startWalled } from "../walled.js";

/** Some servers load thousands of files, or a whole API description, before they answer. */
export const START_MS = 60_000;
/** A server whose input has closed gets this long to save its work and end. Many never end by themselves. */
const GOODBYE_MS = 500;

/** One call in flight. */
interface Call {
  run: Run;
  /** Why its requests did not go. A server seldom passes that on. */
  refusals: Set<string>;
  /** One of its requests was answered. */
  reached?: boolean;
}

/** What a request would need that the card does not give: its host, or a key on that host. */
function lacking({ hosts, keys }: Grants, request: Request): Extract<Offer, { host: string }> | undefined {
  const unbound = keys.filter(
    (key) => !covers(key.hosts, request.url) && carries(request, key.auth as Auth, placeholderOf(key.variable)),
  );
  if (covers(hosts, request.url) && unbound.length === 0) return undefined;
  return { host: new URL(request.url).host, keys: unbound.map(({ variable }) => variable) };
}

/** Adds Vyre's own reasons to a result, so that the agent can tell the person what to do. */
function withRefusals(result: Result, { refusals, reached }: Call): Result {
  // It did its work, so what was refused is most likely telemetry. The log and the offers have that.
  if (reached && !result.error && !Object(result.data).isError) return result;
  const said = JSON.stringify(result);
  const text = [...refusals]
    .filter((why) => !said.includes(why))
    .slice(0, 5)
    .map((why) => `Vyre did not complete a request of this tool: ${why}`)
    .join("\n");
  if (!text) return result;
  if (result.error) return { error: { ...result.error, message: `${result.error.message}\n${text}` } };
  const { content, ...rest } = result.data as Partial<CallToolResult>;
  return content ? { data: { ...rest, content: [...content, { type: "text", text }] } } : result;
}

/** Runs a local MCP server as a module. `onOffer` hears what it wants beyond its card. */
export function localDriver(server: Server, wall: Wall, onOffer: (offer: Offer) => void): Driver {
  const { name, entry = "", grants } = server;

  const onTheCard: Stage = (request, next) => {
    const offer = lacking(grants, request);
    if (!offer) return next(request);
    onOffer(offer);
    const what = offer.keys.length > 0 ? `${offer.host}, with the key ${offer.keys.join(", ")},` : offer.host;
    throw new VyreError(
      "undeclared",
      `${what} is not on the card of ${name}. The person can add it with: vyre mcp allow ${name}`,
    );
  };

  return ({ dir, data }, host) => {
    const calls = new Map<unknown, Call>();
    /** The calls that ran out of time. The server may work on, and the host must know their writes to refuse them. */
    const late = new Map<unknown, Call>();
    let lastCall = 0;
    let client: Client;
    let withheld: Promise<string[]> = Promise.resolve([]);
    let ending: string | undefined;

    async function send(request: Request, related: unknown): Promise<Response> {
      // A queue inside the server can lose track of the call. With only one in flight, it is that one.
      const call = calls.get(related) ?? late.get(related) ?? (calls.size === 1 ? [...calls.values()][0] : undefined);
      try {
        const response = await host.send(request, call?.run, onTheCard);
        if (call) call.reached = true;
        return response;
      } catch (thrown) {
        const { message } = toFailure(thrown);
        if (!request.signal.aborted) {
          call?.refusals.add(message);
          host.output(`a request failed: ${message}`, "stderr");
        }
        throw thrown;
      }
    }

    const walled = startWalled({ wall, dir, entry, data, grants, send, output: host.output });
    function end(reason: string): void {
      if (ending !== undefined) return;
      ending = reason;
      walled.kill();
      host.ended(reason);
    }
    const exited = walled.exited.then(end);

    /** Calls wait for this. If the tools cannot be listed, none can be vouched for. */
    function review(): Promise<string[]> {
      withheld = liveTools(client, grants, { timeout: START_MS }).then((live) =>
        checkTools(server, live, host, onOffer),
      );
      return withheld;
    }

    return {
      get pid() {
        return walled.pid;
      },
      get busy() {
        return calls.size > 0 || walled.isSending;
      },
      exited,
      kill: end,

      async start() {
        client = await walled.connect(START_MS);
        let isQueued = false;
        client.setNotificationHandler("notifications/tools/list_changed", async () => {
          // One listing at a time, however often it says so.
          if (isQueued) return;
          isQueued = true;
          withheld = withheld.then(() => {
            isQueued = false;
            return review();
          });
          await withheld.catch((thrown) => end(`it did not list its tools: ${toFailure(thrown).message}`));
        });
        await review();
        return undefined;
      },

      async call(tool, input, meta, run) {
        if ((await withheld).includes(tool))
          return { error: { code: "withheld", message: `${tool} has just changed` } };
        const [relatedRequestId, call] = [++lastCall, { run, refusals: new Set<string>() }];
        calls.set(relatedRequestId, call);
        try {
          const result = await forward(client, server, { tool, input, meta, run }, { relatedRequestId });
          return withRefusals(result, call);
        } catch (thrown) {
          const { message } = toFailure(thrown);
          if (thrown instanceof ProtocolError) {
            const code = tool === toolFor(name, "resources/read") ? "not_found" : "tool_error";
            return withRefusals({ error: { code, message } }, call);
          }
          if (meta.signal.aborted) throw new VyreError("cancelled", `the call of ${tool} was cancelled`);
          if (client.transport) throw new VyreError("failed", `${name} gave no usable answer: ${message}`);
          await exited;
          throw new VyreError("crashed", `${name} stopped during the call: ${ending}`);
        } finally {
          calls.delete(relatedRequestId);
          if (run.isGivenUp) late.set(relatedRequestId, call);
        }
      },

      async report(signal) {
        // A server that takes one message at a time is rightly silent while its request waits at the Gate.
        if (!walled.isSending) {
          await client.ping({ signal }).catch((thrown) => {
            if (!(thrown instanceof ProtocolError)) throw thrown;
          });
        }
        return { timers: [], listeners: [] };
      },

      async stop() {
        walled.end();
        await Promise.race([exited, sleep(GOODBYE_MS, undefined, { ref: false })]);
        return undefined;
      },
    };
  };
}
