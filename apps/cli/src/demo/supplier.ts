import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** One request as the supplier saw it. */
interface Received {
  method?: string;
  path?: string;
  authorization?: string;
  body: string;
}

/** A flour supplier on loopback, which takes an order only with its key. */
export async function openSupplier(key: string) {
  const received: Received[] = [];
  const server = createServer(async (request, response) => {
    const { method, url: path, headers } = request;
    received.push({ method, path, authorization: headers.authorization, body: await text(request) });
    const isKnown = headers.authorization === `Bearer ${key}`;
    response.writeHead(isKnown ? 201 : 401, { "content-type": "application/json", connection: "close" });
    response.end(JSON.stringify(isKnown ? { id: `flour-${received.length}` } : { error: "unknown key" }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, received, close: () => void server.close().closeAllConnections() };
}
