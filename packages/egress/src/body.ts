/** Each message's bytes, once read or made. It also keeps a request's parent alive: Node holds that link weakly. */
const known = new WeakMap<Request | Response, { bytes: Buffer | Promise<Buffer>; parent?: Request }>();

/** A `Request` or `Response` would copy plain bytes, and every stage makes one. */
function streamOf(bytes: Buffer | Promise<Buffer>): ReadableStream<Uint8Array> {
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
export async function bodyOf(message: Request | Response): Promise<Buffer> {
  const entry = known.get(message) ?? { bytes: message.arrayBuffer().then((buffer) => Buffer.from(buffer)) };
  known.set(message, entry);
  return entry.bytes;
}

/** The body of an answer that was made of its bytes, which need not be read as a stream. */
export function bodyInHand(response: Response): Buffer | undefined {
  const bytes = known.get(response)?.bytes;
  return bytes instanceof Promise ? undefined : bytes;
}

/** The same request with some parts changed. It loses its body when the method becomes GET. */
export function changed(
  request: Request,
  change: { url?: string | URL; method?: "GET"; headers?: Headers; signal?: null; redirect?: "manual" },
): Request {
  const { url = request.url, method = request.method, headers = request.headers, signal = request.signal } = change;
  const hasBody = request.body !== null && method !== "GET";
  const bytes = hasBody ? bodyOf(request) : Buffer.alloc(0);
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
export function answerOf(bytes: Buffer, { status, headers }: Pick<ResponseInit, "status" | "headers">): Response {
  const response = new Response(bytes.length === 0 ? null : streamOf(bytes), { status, headers });
  known.set(response, { bytes });
  return response;
}
