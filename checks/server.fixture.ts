import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

type Answer = (
  request: IncomingMessage,
  body: string,
) => { status: number; json?: unknown; type?: string; text?: string };

/** An HTTP server on loopback for the length of a test file. It records each request. */
export async function serve(answer: Answer) {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const { status, json = {}, type = "application/json", text: given } = answer(request, await text(request));
    response.writeHead(status, { "content-type": type }).end(given ?? JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
