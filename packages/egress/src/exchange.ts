import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { VyreError } from "@vyre/contract";
import { ACCEPT_ENCODING, readBody, tooLarge } from "./body.js";
import { type HttpRequest, type HttpResponse, isWrite } from "./http.js";

/** Sends a request over a connection made for it, and reads the answer. */
type Exchange = (socket: Socket, signal: AbortSignal) => Promise<HttpResponse>;

function headersOf(message: IncomingMessage): Record<string, string> {
  const headers = Object.fromEntries(
    Object.entries(message.headers).map(([name, value = ""]) => [name, [value].flat().join(", ")]),
  );
  // These describe the bytes on the wire, which the caller never sees.
  if (headers["content-encoding"]) delete headers["content-length"];
  delete headers["content-encoding"];
  return headers;
}

/** Refuses a malformed request before any connection is made, so that the refusal means "not sent". */
export async function prepareExchange(request: HttpRequest, target: URL, maxBytes: number): Promise<Exchange> {
  const http = await import("node:http");
  const { method } = request;
  const body = Buffer.from(request.body ?? "");
  if (body.length > maxBytes) throw tooLarge("the request's body", maxBytes);
  if (!/^[A-Z-]+$/.test(method) || method === "CONNECT") {
    throw new VyreError("bad_input", "the method cannot be sent. Use one such as GET or POST, in upper case");
  }
  const given = Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value] as const);
  try {
    for (const [name, value] of given) {
      http.validateHeaderName(name);
      http.validateHeaderValue(name, value);
    }
  } catch {
    throw new VyreError("bad_input", "a header holds a line break or a character that HTTP cannot carry. Encode it");
  }
  const headers = {
    "user-agent": "vyre",
    accept: "*/*",
    ...Object.fromEntries(given.filter(([name]) => name !== "content-length" && name !== "transfer-encoding")),
    host: target.host,
    connection: "close",
    "accept-encoding": ACCEPT_ENCODING,
    ...(isWrite(method) || body.length > 0 ? { "content-length": String(body.length) } : {}),
  };
  const path = target.pathname + target.search;

  return async (socket, signal) => {
    const message = await new Promise<IncomingMessage>((resolve, reject) => {
      http
        .request({ method, path, headers, signal, createConnection: () => socket }, resolve)
        .on("error", reject)
        .on("close", () => reject(new Error("the connection closed")))
        .end(body);
    });
    const text = await readBody(message, maxBytes);
    // A body that runs until the connection closes looks whole when it was the deadline that closed it.
    if (!message.headers["content-length"] && !message.headers["transfer-encoding"]) signal.throwIfAborted();
    return { status: message.statusCode ?? 0, headers: headersOf(message), body: text };
  };
}
