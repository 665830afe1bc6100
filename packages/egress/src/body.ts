/** Each message's bytes, once read. It also keeps a request's parent alive: Node holds that link weakly. */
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

const HEAD = ["constructor", "headers", "ok", "redirected", "status", "statusText", "type", "url"];

/** The stages take an answer's bytes as they are, so its stream, which is slow to make, waits for a reader. */
class Answer extends Response {
  readonly inHand: Buffer;
  #streamed: Response | undefined;

  constructor(bytes: Buffer, init: ResponseInit) {
    super(null, init);
    this.inHand = bytes;
  }

  // Every other member, since Node keeps adding ways to read a body.
  static {
    for (const name of Object.getOwnPropertyNames(Response.prototype).filter((member) => !HEAD.includes(member))) {
      Object.defineProperty(Answer.prototype, name, {
        get(this: Answer) {
          if (name === "bodyUsed" && !this.#streamed) return false;
          this.#streamed ??= new Response(this.inHand.length > 0 ? streamOf(this.inHand) : null, this);
          const member: unknown = Reflect.get(this.#streamed, name);
          return typeof member === "function" ? member.bind(this.#streamed) : member;
        },
      });
    }
  }
}

/** An answer of these bytes. A status that cannot have a body gets none. */
export const answerOf = (bytes: Buffer, { status, headers }: Pick<ResponseInit, "status" | "headers">): Response =>
  new Answer(bytes, { status, headers });

/** The body of an answer that was made of its bytes, which need not be read as a stream. */
export const bodyInHand = (response: Response): Buffer | undefined =>
  response instanceof Answer ? response.inHand : undefined;

/** The whole body. Unlike `arrayBuffer()` it may be asked for again, and the request may still be passed on. */
export async function bodyOf(message: Request | Response): Promise<Buffer> {
  if (message instanceof Answer) return message.inHand;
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
