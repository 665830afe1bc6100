import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Seen {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
  bytes: Buffer;
}

/** A body that is not a string or a buffer is sent as JSON. `"drop"` closes the connection with no answer. */
export type Reply = { status?: number; headers?: Record<string, string>; body?: unknown } | "drop";

/** A server on loopback that records each whole request. */
export async function openStandIn(answer: (request: Seen) => Reply | Promise<Reply> = () => ({})) {
  const received: Seen[] = [];
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request).catch(() => undefined);
    if (bytes === undefined) return;
    const seen = {
      method: String(request.method),
      url: String(request.url),
      headers: request.headers,
      body: String(bytes),
      bytes,
    };
    received.push(seen);
    const reply = await answer(seen);
    if (reply === "drop") return void response.destroy();
    const isText = typeof reply.body === "string";
    response.writeHead(reply.status ?? 200, {
      "content-type": isText ? "text/xml" : "application/json",
      ...reply.headers,
    });
    response.end(isText || Buffer.isBuffer(reply.body) ? reply.body : JSON.stringify(reply.body ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, received, close: () => void server.close().closeAllConnections() };
}
