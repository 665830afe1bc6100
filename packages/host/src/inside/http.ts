import { type Held, isRecord, type ModuleContext, parseJson } from "@vyre/contract";
import type { HttpAnswer, HttpCall, Piece } from "../protocol.js";
import { encodeBody, recordOf, wireBody } from "./body.js";
import type { Line } from "./line.js";

type Whole = Omit<Exclude<HttpAnswer, Held>, keyof Piece> & { bytes: Buffer };

let loading: Promise<typeof import("./answer.js")> | undefined;
/** The tables of every text encoding would slow the start of each module, most of which never read an answer. */
const answers = () => (loading ??= import("./answer.js"));

/** A `Headers` or a list of pairs becomes an object. Anything else is for the host to judge. */
const plainHeaders = (headers: unknown): unknown =>
  typeof headers === "object" && headers !== null && Symbol.iterator in headers
    ? recordOf(headers as Iterable<[string, string]>)
    : headers;

const hrefOf = (url: unknown): unknown => (isRecord(url) ? url.href : url);

/** Reading text by its declared encoding, and JSON with no integer rounded. */
function readers(bytes: () => Promise<Buffer>, type: string | undefined) {
  return {
    text: async () => (await answers()).textOf(await bytes(), type),
    json: async <Body>() =>
      parseJson(
        (await answers()).textOf(await bytes(), /charset=/i.test(type ?? "") ? type : "application/json"),
      ) as Body,
  };
}

/** Gives a standard answer, and each clone of it, those readers and the place where it arrived. */
function faithful(response: Response, arrival: Pick<Response, "url" | "redirected">): Response {
  const bytes = async () => Buffer.from(await response.arrayBuffer());
  const clone = () => faithful(Response.prototype.clone.call(response), arrival);
  const own = { ...readers(bytes, response.headers.get("content-type") ?? undefined), ...arrival, clone };
  for (const [name, value] of Object.entries(own))
    Object.defineProperty(response, name, { value, configurable: true, writable: true });
  return response;
}

/** The three members of `ctx` that reach the network. Each is a shape over the one door. */
export function createHttp({ ask, block, tell }: Line): Pick<ModuleContext, "vault" | "fetch" | "http"> {
  let lastTicket = 0;

  async function exchange(call: Omit<HttpCall, "ticket">, ticket = ++lastTicket): Promise<Whole | Held> {
    const answer = await ask<HttpAnswer>("http", { ...call, ticket });
    if ("held" in answer) return answer;
    const { status, headers, url, redirected } = answer;
    const chunks: Buffer[] = [];
    for (let piece: Piece = answer; ; piece = await ask<Piece>("http.more", { ticket })) {
      chunks.push(Buffer.from(piece.base64, "base64"));
      if (!piece.more) return { status, headers, url, redirected, bytes: Buffer.concat(chunks) };
    }
  }

  /** Sends `{ url, headers, body, ... }` as the module wrote it, with the body as bytes. */
  async function asWritten(member: HttpCall["member"], id: unknown, written: unknown) {
    if (!isRecord(written)) return exchange({ member, id, request: written });
    const { body: given, ...rest } = written;
    const headers = plainHeaders(written.headers);
    const type = Object.entries(Object(headers)).find(([name]) => name.toLowerCase() === "content-type")?.[1];
    const body = encodeBody(given, String(type));
    const request = { ...rest, url: hrefOf(written.url), headers };
    // With no wait where none is needed, so that doors are used in the order that they were called.
    return exchange({ member, id, request, body: body instanceof Promise ? await body : body });
  }

  async function standardFetch(...args: Parameters<typeof fetch>): Promise<Response> {
    const made = new Request(...args);
    const { method, url, redirect } = made;
    // The caller's own, because Node holds the link from a signal to its request weakly.
    const signal = args[1]?.signal ?? (args[0] instanceof Request ? args[0] : made).signal;
    const body = made.body ? wireBody(Buffer.from(await made.arrayBuffer())) : undefined;
    signal.throwIfAborted();
    const ticket = ++lastTicket;
    const call = {
      member: "http.fetch",
      request: { method, url, headers: recordOf(made.headers) },
      body,
      redirect,
    } as const;
    const answer = await new Promise<Whole | Held>((resolve, reject) => {
      const abort = (): void => {
        tell("http.abort", { ticket });
        reject(signal.reason);
      };
      signal.addEventListener("abort", abort);
      exchange(call, ticket)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", abort));
    });
    const { status, headers, bytes, ...arrival } = answer as Whole;
    return faithful(new Response(bytes.length > 0 ? bytes : null, { status, headers }), arrival);
  }

  return {
    vault: {
      async request(id, written) {
        const answer = await asWritten("vault.request", id, written);
        return "held" in answer
          ? answer
          : ((await answers()).toVaultResponse(answer.status, answer.headers, answer.bytes) as never);
      },
      placeholder: (id) => block("vault.placeholder", { id }),
    },
    async fetch(url, init) {
      const { method, headers: given, body } = Object(init);
      const { status, bytes, ...answer } = (await asWritten("fetch", undefined, {
        url,
        method,
        headers: given,
        body,
      })) as Whole;
      const headers = recordOf(answer.headers);
      return {
        status,
        headers,
        bytes: async () => new Uint8Array(bytes),
        ...readers(async () => bytes, headers["content-type"]),
      };
    },
    http: { fetch: standardFetch as ModuleContext["http"]["fetch"] },
  };
}
