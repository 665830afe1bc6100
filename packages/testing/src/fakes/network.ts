import { isRecord } from "@vyre/contract";
import type { DoorUse, Edges } from "@vyre/host";
import { bodyOf, fromStored } from "@vyre/outbound";
import { asWritten, bodyValue } from "../harness/rows.js";
import { answerOf, byDefault, entryOf, type FakeRequest, type FakeResponse, type Script } from "./fakes.js";
import { type FakeKey, withoutKeys } from "./keys.js";

function bytesOf(body: unknown): Buffer {
  if (body instanceof Uint8Array) return Buffer.from(body);
  return Buffer.from(typeof body === "string" ? body : (JSON.stringify(body) ?? ""));
}

function toResponse(answer: unknown, isStandard: boolean): Response {
  if (answer instanceof Response) return answer.clone();
  const {
    status = 200,
    headers: given = {},
    body,
  }: FakeResponse = isRecord(answer) && !(answer instanceof Uint8Array) ? answer : { body: answer };
  const headers = new Headers(given);
  const isJson = body !== undefined && typeof body !== "string" && !(body instanceof Uint8Array);
  // The vault knows an object or a list by its first character. Other JSON needs its type said, as an SDK always does.
  const needsType = isJson && (isStandard || body === null || typeof body !== "object");
  if (!headers.has("content-type") && (needsType || body instanceof Uint8Array)) {
    headers.set("content-type", isJson ? "application/json" : "application/octet-stream");
  }
  return new Response([204, 205, 304].includes(status) ? null : bytesOf(body), { status, headers });
}

/** A request as a fake sees it. It has no key. */
async function toRequest(hop: Request): Promise<FakeRequest> {
  const { authorization: _, ...headers } = Object.fromEntries(hop.headers);
  const head = { method: hop.method, url: hop.url, headers };
  return hop.body ? { ...head, body: bodyValue(await bodyOf(hop), headers["content-type"]) } : head;
}

const keyOf = (id: unknown, { method, url }: Request, base64 = ""): string => [id, method, url, base64].join(" ");

/** Every server on the internet. It opens no connection. */
export function fakeNetwork(
  script: Script,
  keys: FakeKey[],
): Pick<Edges, "transport"> & { onDoor(use: DoorUse): void } {
  /** Requests as the module wrote them, so that a fake sees `query` and not only its spelling in the URL. */
  const written = new Map<string, FakeRequest>();
  /** Contract 1.0 showed a fake's object with no content type, and tests compare that. */
  let usesStandardFetch = false;

  async function vendor(id: string, hop: Request): Promise<unknown> {
    const { vault } = script.fakes;
    const request = written.get(keyOf(id, hop, (await bodyOf(hop)).toString("base64"))) ?? (await toRequest(hop));
    const answer = await (typeof vault === "function" ? vault(id, request) : answerOf(entryOf(vault, id), request));
    return answer ?? byDefault(script, { body: { ok: true } });
  }

  async function site(hop: Request): Promise<unknown> {
    const { fetch } = script.fakes;
    const { url, ...init } = await toRequest(hop);
    const pages = isRecord(fetch) ? Object.entries(fetch).filter(([key]) => URL.canParse(key)) : [];
    const given = pages.length > 0 ? pages.find(([key]) => new URL(key).href === url)?.[1] : fetch;
    return (await answerOf(given, url, init)) ?? byDefault(script, {});
  }

  return {
    onDoor({ door, args }) {
      if (door !== "http") return;
      usesStandardFetch ||= args.member === "http.fetch";
      if (args.member !== "vault.request") return;
      try {
        const head = fromStored(args.request);
        written.set(keyOf(args.id, head, Object(args.body).base64), { ...asWritten(args), method: head.method });
      } catch {
        // The door is about to refuse it in the same words.
      }
    },
    transport: async (hop, { credential }) =>
      toResponse(
        await (credential === undefined ? site(hop) : vendor(credential, withoutKeys(hop, keys))),
        usesStandardFetch,
      ),
  };
}
