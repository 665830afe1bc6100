import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { VyreError } from "@vyre/contract";
import type { Parts } from "../parts/parts.js";

/** The loopback port. It stays shut, and its code unloaded, until something needs it. */
export interface Http {
  /** Such as `http://127.0.0.1:49152`, while it is open. */
  origin(): string | undefined;
  /** Opens it, on the remembered port if that is free. */
  open(): Promise<string>;
  /** Opens it for a URL that is about to be handed out, and so remembers the port. */
  publish(): Promise<string>;
  close(): Promise<void>;
}

async function listen(parts: Parts): Promise<Server> {
  const [{ createServer }, { getRequestListener }, { createApp }] = await Promise.all([
    import("node:http"),
    import("@hono/node-server"),
    import("./app.js"),
  ]);
  const handle = getRequestListener(createApp(parts).fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    response.once("close", parts.life.attend());
    void handle(request, response);
  });
  const on = (port: number) => once(server.listen(port, "127.0.0.1"), "listening");
  await on(parts.records.ports.get("http") ?? 0).catch((error: unknown) => {
    parts.report(error);
    return on(0);
  });
  return server.on("error", parts.report);
}

export function createHttp(partsOf: () => Parts): Http {
  let opening: Promise<Server> | undefined;
  let port: number | undefined;
  let closed = false;
  const origin = (): string => `http://127.0.0.1:${port}`;

  async function open(): Promise<string> {
    if (closed) throw new VyreError("daemon_unreachable", "the daemon is stopping. Try again");
    opening ??= listen(partsOf());
    try {
      port = ((await opening).address() as AddressInfo).port;
    } catch (error) {
      opening = undefined;
      throw error;
    }
    return origin();
  }

  return {
    open,
    origin: () => (port ? origin() : undefined),
    async publish() {
      await open();
      if (port) partsOf().records.ports.set("http", port);
      return origin();
    },
    async close() {
      closed = true;
      const server = await opening?.catch(() => undefined);
      server?.close().closeAllConnections();
    },
  };
}
