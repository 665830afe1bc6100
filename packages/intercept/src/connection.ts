import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { Duplex } from "node:stream";
import { pipeline } from "node:stream/promises";

/** Answers as `fetch` would: the body is already decompressed, and `request.redirect` is honoured. */
export type Handler = (request: Request) => Promise<Response>;

/** These describe one connection or one framing of the body, and neither reaches the other side. */
const OF_THE_HOP =
  /^(connection|keep-alive|proxy-connection|transfer-encoding|te|trailer|expect|host|content-length)$/i;

/** One end of a connection in memory, with as much of a socket as HTTP clients touch. */
class MemorySocket extends Duplex {
  peer: MemorySocket | undefined;
  connecting = false;
  encrypted = false;
  authorized = false;
  alpnProtocol = false;

  override _read(): void {}
  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    this.emit("writing");
    this.peer?.push(chunk);
    done();
  }
  override _final(done: () => void): void {
    this.peer?.push(null);
    done();
  }
  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    if (!this.writableFinished) this.peer?.push(null);
    done(error);
  }

  /** The handler keeps its own time: a request may rightly wait minutes for a person. */
  setTimeout = () => this;
  setNoDelay = () => this;
  setKeepAlive = () => this;
  ref = () => this;
  unref = () => this;
  destroySoon = () => this.end();
  address = () => ({});
  getSession = () => undefined;
  getPeerCertificate = () => ({});
  isSessionReused = () => false;
}

async function toRequest(origin: string, incoming: IncomingMessage, signal: AbortSignal): Promise<Request> {
  const { method = "GET", url = "", rawHeaders } = incoming;
  if (!url.startsWith("/")) throw new Error(`${origin} was used as a proxy. Ask the host itself`);
  const headers = new Headers();
  for (let at = 0; at < rawHeaders.length; at += 2) {
    const [name = "", value = ""] = rawHeaders.slice(at, at + 2);
    if (!OF_THE_HOP.test(name)) headers.append(name, value);
  }
  const bytes = Buffer.concat(await incoming.toArray());
  // Joined as text, so that a path such as `//other.example` stays a path. The client follows its own redirects.
  return new Request(origin + url, { method, headers, body: bytes.length ? bytes : null, redirect: "manual", signal });
}

async function reply(response: Response, outgoing: ServerResponse): Promise<void> {
  const isHead = outgoing.req.method === "HEAD";
  const headers = [...response.headers].filter(
    ([name]) => (isHead && name === "content-length") || !(OF_THE_HOP.test(name) || name === "content-encoding"),
  );
  outgoing.sendDate = false;
  // One request to a connection, so that no pool carries it to code that has another handler.
  outgoing.writeHead(response.status, response.statusText || undefined, [...headers.flat(), "connection", "close"]);
  if (response.body) await pipeline(response.body, outgoing);
  else outgoing.end();
}

/**
 * A socket that seems connected to `origin`, and speaks plain HTTP to a handler. For `https:` the client believes it
 * has done TLS, so no certificate is needed.
 */
export function connectInMemory(origin: string, choose: () => Handler): Duplex {
  const [client, far] = [new MemorySocket(), new MemorySocket()];
  [client.peer, far.peer] = [far, client];
  client.encrypted = client.authorized = origin.startsWith("https:");
  client.connecting = true;

  let handler = choose();
  // A pool may open a connection for one request and use it for another.
  client.once("writing", () => {
    handler = choose();
  });

  const gaveUp = new AbortController();
  let isAnswered = false;
  client.once("close", () => isAnswered || gaveUp.abort());

  async function serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const response = await handler(await toRequest(origin, incoming, gaveUp.signal));
    isAnswered = true;
    await reply(response, outgoing);
  }
  const notHttp = () => client.destroy(new Error(`only HTTP/1.1 requests can be sent to ${origin}, with no upgrade`));
  createServer({ requireHostHeader: false, maxHeaderSize: 2 ** 17 })
    .on("request", (incoming, outgoing) => serve(incoming, outgoing).catch((error: Error) => client.destroy(error)))
    .on("clientError", notHttp)
    .on("upgrade", notHttp)
    .on("connect", notHttp)
    .emit("connection", far);

  // After `http` has handed the socket to its request, which it does on the next tick.
  setImmediate(() => {
    client.connecting = false;
    if (client.destroyed) return;
    for (const event of ["connect", "ready", ...(client.encrypted ? ["secureConnect"] : [])]) client.emit(event);
  });
  return client;
}
