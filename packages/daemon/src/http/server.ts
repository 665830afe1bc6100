import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, createServer as createListener } from "node:net";
import { VyreError } from "@vyre/contract";
import type { Core } from "@vyre/home/serve";

/** The loopback port. It stays shut until something needs it. */
export type Port = ReturnType<typeof createPort>;

const LINGER_MS = 3_000;

/** A browser tries `::1` first for `localhost`, so whoever listened there on this port could pose as the Deck. */
async function listenOnLoopback(server: Server, port: number, signal: AbortSignal): Promise<void> {
  await once(server.listen(port, "127.0.0.1"), "listening");
  const twin = createListener({ allowHalfOpen: true, noDelay: true }, (socket) => server.emit("connection", socket));
  twin.on("error", () => {}).listen({ port: (server.address() as AddressInfo).port, host: "::1", signal });
  await once(twin, "listening", { signal }).catch(async (error: NodeJS.ErrnoException) => {
    // Any other failure means that there is no IPv6 here, for anyone.
    if (error.code !== "EADDRINUSE") return;
    await once(server.close(), "close");
    throw error;
  });
}

/** A port that answers with `handle`. */
export function createPort({ records, report }: Pick<Core, "records" | "report">, handle: RequestListener) {
  let opening: Promise<Server> | undefined;
  let port: number | undefined;
  const closed = new AbortController();
  const origin = (): string => `http://127.0.0.1:${port}`;

  async function listen(): Promise<Server> {
    const server = createServer(handle);
    await listenOnLoopback(server, records.ports.get("http") ?? 0, closed.signal).catch((error: unknown) => {
      report(error);
      return listenOnLoopback(server, 0, closed.signal);
    });
    return server.on("error", report);
  }

  /** Opens it, on the remembered port if that is free. */
  async function open(): Promise<string> {
    if (closed.signal.aborted) throw new VyreError("daemon_unreachable", "the daemon is stopping. Try again");
    opening ??= listen();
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
    /** Such as `http://127.0.0.1:49152`, while it is open. */
    origin: (): string | undefined => (port ? origin() : undefined),
    /** Opens it for a URL that is about to be handed out, and so remembers the port. */
    async publish(): Promise<string> {
      await open();
      if (port) records.ports.set("http", port);
      return origin();
    },
    async close(): Promise<void> {
      closed.abort();
      const server = await opening?.catch(() => undefined);
      server?.close();
      // The port is free at once. A restore that came in through it still has its answer to give.
      setTimeout(() => server?.closeAllConnections(), LINGER_MS).unref();
    },
  };
}
