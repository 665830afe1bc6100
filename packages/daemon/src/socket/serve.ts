import { createServer } from "node:http";
import type { Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { VyreError } from "@vyre/contract";
import type { Agents, Perform } from "@vyre/home/serve";
import { Hono } from "hono";
import type { Deck } from "../deck/deck.js";
import { answer, inputOf, limited, parkedBy, refusal } from "../http/api.js";

/** The socket's routes. Whoever can open the socket is the person, so they ask for no session. */
export function socketRoutes(perform: Perform, deck: Deck): Hono {
  async function withLink(error: Error): Promise<never> {
    const act = parkedBy(error);
    if (!act) throw error;
    throw new VyreError("presence_needed", `${error.message}. Confirm it at ${await deck.link(["confirm", act])}`);
  }
  return new Hono().onError(refusal).post("/api/:operation", limited, async (c) => {
    const visit = { entrance: "cli", signal: c.req.raw.signal, origin: deck.origin() } as const;
    return answer(c, await perform(c.req.param("operation"), await inputOf(c), visit).catch(withLink));
  });
}

/**
 * Answers one greeted connection, and resolves once its request is answered or, for a stream or an agent, has begun.
 * A connection that upgrades to MCP is never read as HTTP again, so an agent has no way to an operation.
 */
export function serveSocket(
  socket: Socket,
  routes: Hono,
  agents: Pick<Agents, "serve">,
  report: (error: unknown) => void,
): Promise<unknown> {
  return new Promise((begun) => {
    const hungUp = () => begun(undefined);
    async function respond(request: Request): Promise<Response> {
      // The operation runs to its end, whether or not its caller stays.
      socket.off("close", hungUp);
      const response = await routes.fetch(request);
      setImmediate(begun);
      return response;
    }
    const server = createServer(getRequestListener(respond, { overrideGlobalObjects: false }));
    server.on("upgrade", ({ url = "" }, stream, head) => {
      const { agent, profile } = Object.fromEntries(new URLSearchParams(url.split("?")[1]));
      stream.write("HTTP/1.1 101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: mcp\r\n\r\n");
      stream.unshift(head);
      begun(undefined);
      agents.serve(stream, { agent, profile }).catch((error: unknown) => {
        report(error);
        stream.destroy();
      });
    });
    server.emit("connection", socket.once("close", hungUp));
  });
}
