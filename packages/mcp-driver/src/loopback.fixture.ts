import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type HttpBindings, serve } from "@hono/node-server";
import { Hono } from "hono";
import { onTestFinished } from "vitest";

/** Mounts a handler at `/mcp` in a Hono app on loopback. */
export async function mount(handle: (request: Request, node: HttpBindings) => Response | Promise<Response>) {
  const app = new Hono<{ Bindings: HttpBindings }>().all("/mcp", (c) => handle(c.req.raw, c.env));
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false }) as Server;
  await once(server, "listening");
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`, stop };
}
