import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { type AddressInfo, connect } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { certificateFor } from "./certificate.fixture.js";
import { createTransport, type Dial, type TransportOptions } from "./index.js";

export const HOST = "api.juniper.example";
/** Only ever handed to a stub dialer. */
export const PUBLIC_ADDRESS = "93.184.216.34";

export const get = (url = `https://${HOST}/`) => new Request(url);
export const post = (body = "25 kg", url = `https://${HOST}/`, headers = {}) =>
  new Request(url, { method: "POST", body, headers });
/** The whole answer, as text. */
export const whole = async (answer: Promise<Response>) => (await answer).text();

/** A loopback server, and a real transport whose dialer reaches that server whatever address it is given. */
export async function serve(
  answer: RequestListener,
  { secure = true, ...options }: TransportOptions & { secure?: boolean } = {},
) {
  const seen: { request: IncomingMessage; body: string }[] = [];
  const certificate = certificateFor(HOST);
  const listener: RequestListener = async (request, response) => {
    seen.push({ request, body: await text(request) });
    answer(request, response);
  };
  const server = secure ? createSecureServer(certificate, listener) : createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  const dial = vi.fn<Dial>(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    return socket;
  });
  const transport = createTransport({
    resolve: async () => [PUBLIC_ADDRESS],
    network: () => ({}),
    dial,
    ca: certificate.cert,
    ...options,
  });
  return { transport, seen, dial, port, certificate };
}
