/** Each message's bytes, once read or made. It also keeps a request's parent alive: Node holds that link weakly. */
const known = new WeakMap<Request | Response, { bytes: Promise<Buffer>; parent?: Request }>();

/** A `Request` or `Response` would copy plain bytes, and every stage makes one. */
function streamOf(bytes: Promise<Buffer>): ReadableStream<Uint8Array> {
  return new ReadableStream(
    {
      async pull(controller) {
        controller.enqueue(await bytes);
        controller.close();
      },
    },
    { highWaterMark: 0 },
  );
}

/** The whole body. Unlike `arrayBuffer()` it may be asked for again, and the request may still be passed on. */
export function bodyOf(message: Request | Response): Promise<Buffer> {
  const entry = known.get(message) ?? { bytes: message.arrayBuffer().then((buffer) => Buffer.from(buffer)) };
  known.set(message, entry);
  return entry.bytes;
}

/** The same request with some parts changed. It loses its body when the method becomes GET. */
export function changed(
  request: Request,
  change: { url?: string | URL; method?: "GET"; headers?: Headers; signal?: null; redirect?: "manual" },
): Request {
  const { url = request.url, method = request.method, headers = request.headers, signal = request.signal } = change;
  const hasBody = request.body !== null && method !== "GET";
  const bytes = hasBody ? bodyOf(request) : Promise.resolve(Buffer.alloc(0));
  const { redirect = request.redirect } = change;
  const next = new Request(url, {
    method,
    headers,
    signal,
    redirect,
    body: hasBody ? streamOf(bytes) : null,
    duplex: "half",
  });
  known.set(next, { bytes, parent: request });
  return next;
}

/** An answer of these bytes. A status that cannot have a body gets none. */
export function answerOf(bytes: Buffer, { status, headers }: Pick<Response, "status" | "headers">): Response {
  const whole = Promise.resolve(bytes);
  const response = new Response(bytes.length === 0 ? null : streamOf(whole), { status, headers });
  known.set(response, { bytes: whole });
  return response;
}
