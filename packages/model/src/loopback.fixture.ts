import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Received {
  path?: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
}

export type Reply = (response: ServerResponse, request: Received) => unknown;

export function replyWith(status: number, body: unknown, headers = {}): Reply {
  return (response) =>
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(typeof body === "string" ? body : JSON.stringify(body));
}

/** A server on loopback that records the JSON requests it gets. */
export async function loopback(reply: Reply) {
  const received: Received[] = [];
  const server = createServer(async (request, response) => {
    const seen = { path: request.url, headers: request.headers, body: (await json(request)) as Received["body"] };
    received.push(seen);
    reply(response, seen);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, received, stop };
}
