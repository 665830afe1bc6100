import http from "node:http";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";
import tls from "node:tls";
import { connectInMemory, type Handler } from "./connection.js";

type Method = (this: unknown, ...args: unknown[]) => unknown;

/** Kept on a request's options, since an agent asks for their name again later, from other code. */
const OURS = Symbol("intercepted");

/** Replaces a method, and gives the way to put it back. */
function wrap<Owner extends object>(owner: Owner, key: keyof Owner, around: (original: Method) => Method): () => void {
  const original = owner[key];
  owner[key] = around(original as Method) as typeof original;
  return () => {
    owner[key] = original;
  };
}

/** Where `connect(options)` or `connect(port, host, options)` leads. `undefined` for a Unix socket. */
function originOf(scheme: string, args: unknown[]): string | undefined {
  const [first, second] = args;
  const options: { host?: string; port?: unknown; servername?: string; path?: unknown } = Object(
    args.find((arg) => typeof arg === "object"),
  );
  const port = Number(typeof first === "object" ? options.port : first);
  if (!port || options.path) return undefined;
  const host = (typeof second === "string" ? second : options.host) || options.servername || "localhost";
  return `${scheme}://${net.isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** `fetch` without a socket. It has a pool of its own, which could hold a real connection that others opened. */
async function fetchFrom(handler: Handler, request: Request): Promise<Response> {
  const { signal } = request;
  signal.throwIfAborted();
  const response = await new Promise<Response>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
    handler(request).then(resolve, (cause: Error) => reject(new TypeError(cause.message, { cause })));
  });
  return response.url ? response : Object.defineProperty(response, "url", { value: request.url });
}

/**
 * Hands every HTTP request of this process to a function, whichever library makes it. `current` is asked at each
 * request: where it gives no handler, the request goes out as usual. Returns the undo.
 *
 * This is routing, not a wall: code that wants a real socket can still make one.
 */
export function intercept(current: () => Handler | undefined): () => void {
  const connecting =
    (scheme: string) =>
    (original: Method): Method =>
      function (...args) {
        const [handler, origin] = [current(), originOf(scheme, args)];
        if (!handler || !origin) return original.apply(this, args);
        const socket = connectInMemory(origin, () => current() ?? handler);
        const listener = args.at(-1);
        if (typeof listener === "function")
          socket.once(scheme === "https" ? "secureConnect" : "connect", () => listener.call(socket));
        return socket;
      };
  // `http` took its own copy of `net.createConnection`. `https` calls `tls.connect` afresh.
  const agents = http.Agent.prototype as unknown as Record<"createConnection" | "getName", Method>;

  const undos = [
    wrap(net, "connect", connecting("http")),
    wrap(net, "createConnection", connecting("http")),
    wrap(agents, "createConnection", connecting("http")),
    wrap(tls, "connect", connecting("https")),
    // An agent pools by this name, and a real connection must not be handed to a request that is ours.
    wrap(
      agents,
      "getName",
      (original) =>
        function (...args) {
          const [options] = args as [{ [OURS]?: boolean } | undefined];
          if (options) options[OURS] ??= current() !== undefined;
          return `${options?.[OURS] ? "intercepted:" : ""}${original.apply(this, args)}`;
        },
    ),
    wrap(
      globalThis,
      "fetch",
      (original) =>
        async function (...args) {
          const handler = current();
          if (!handler) return original.apply(this, args);
          const request = new Request(...(args as ConstructorParameters<typeof Request>));
          return /^https?:/.test(request.url) ? fetchFrom(handler, request) : original.call(this, request);
        },
    ),
  ];
  syncBuiltinESMExports();
  return () => {
    for (const undo of undos) undo();
    syncBuiltinESMExports();
  };
}
