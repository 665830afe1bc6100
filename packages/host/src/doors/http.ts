import { isRecord, VyreError } from "@vyre/contract";
import { bodyInHand, checkHeaders, checkUrl, isWrite } from "@vyre/egress";
import { finding } from "@vyre/manifest";
import { covers, fromStored, placeholderOf } from "@vyre/outbound";
import { sendFor } from "../outside/send.js";
import { declaredItem, hostsOf, type Sender, undeclaredHost } from "../outside/sender.js";
import { HeldWrite } from "../outside/waiters.js";
import type { HttpAnswer, HttpCall, Piece } from "../protocol.js";
import { defineDoor, type Exchanges, refusal, TEXT, type Visit } from "./door.js";

/** An answer crosses the link in pieces that the module asks for, so a slow module makes nothing pile up. */
const PIECE_BYTES = 192 * 1024;

const TICKET = { type: "object", required: ["ticket"], properties: { ticket: { type: "integer" } } } as const;

/** The code no longer waits for this request. */
export function abandon(exchanges: Exchanges, ticket: number): void {
  const { waiting, reader } = exchanges.get(ticket) ?? {};
  exchanges.delete(ticket);
  waiting?.abort();
  reader?.cancel().catch(() => {});
}

async function nextPiece(exchanges: Exchanges, ticket: number, inHand?: Buffer): Promise<Piece> {
  const { reader } = exchanges.get(ticket) ?? {};
  const chunks: Uint8Array[] = inHand ? [inHand] : [];
  let more = reader !== undefined;
  for (let size = 0; more && size < PIECE_BYTES; ) {
    const chunk = (await reader?.read())?.value;
    more = chunk !== undefined;
    if (chunk) chunks.push(chunk);
    size += chunk?.length ?? 0;
  }
  if (!more) exchanges.delete(ticket);
  return { base64: Buffer.concat(chunks).toString("base64"), more };
}

function toRequest({ member, request, body, redirect }: HttpCall, signal?: AbortSignal): Request {
  if (!isRecord(request)) return fromStored(request);
  // Only a standard fetch may set what an SDK sets, such as Authorization.
  const given = member === "http.fetch" ? request.headers : checkHeaders(request.headers);
  const headers = { ...(body?.type && { "content-type": body.type }), ...Object(given) };
  return fromStored({ ...request, headers, ...(body && { base64: body.base64 }) }, { signal, redirect });
}

/** Refuses what the manifest does not declare. Such a refusal is a violation in the harness, even when it is caught. */
function senderOf({ core, source, run }: Visit, call: HttpCall): Sender {
  if (call.member === "vault.request") {
    if (typeof call.id !== "string")
      throw new VyreError("bad_input", "ctx.vault.request takes a credential's id first");
    declaredItem(source, call.id);
    return { core, source, run, credential: call.id };
  }
  const sender = { core, source, run, networkOnly: call.member === "fetch" };
  const { method = "GET", url } = isRecord(call.request) ? call.request : {};
  if (sender.networkOnly && (typeof method !== "string" || isWrite(method) || call.body)) {
    throw refusal(finding("fetch-method", {}), "method_not_allowed");
  }
  if (!covers(hostsOf(sender), checkUrl(url))) throw undeclaredHost(sender, toRequest(call));
  return sender;
}

/** `ctx.vault.request`, `ctx.fetch` and `ctx.http.fetch`. */
export const http = defineDoor({
  args: {
    type: "object",
    required: ["ticket", "member"],
    properties: {
      ...TICKET.properties,
      member: { enum: ["vault.request", "fetch", "http.fetch"] },
      redirect: { enum: ["follow", "manual", "error"] },
      body: { type: "object", required: ["base64"], properties: { base64: TEXT, type: TEXT } },
    },
  },
  admit(visit, args) {
    const call = args as HttpCall;
    const sender = senderOf(visit, call);
    const { exchanges } = visit;
    return async (): Promise<HttpAnswer> => {
      const waiting = new AbortController();
      abandon(exchanges, call.ticket);
      exchanges.set(call.ticket, { waiting });
      try {
        const response = await sendFor(sender, toRequest(call, waiting.signal));
        const { status, headers, url, redirected } = response;
        const bytes = bodyInHand(response);
        exchanges.set(call.ticket, { waiting, reader: bytes ? undefined : response.body?.getReader() });
        if (waiting.signal.aborted) abandon(exchanges, call.ticket);
        const { base64, more } = await nextPiece(exchanges, call.ticket, bytes);
        return { status, headers: [...headers], url, redirected, base64, more };
      } catch (thrown) {
        exchanges.delete(call.ticket);
        if (thrown instanceof HeldWrite && call.member === "vault.request") return { held: thrown.held };
        throw thrown;
      }
    };
  },
});

/** The next piece of an answer. */
export const more = defineDoor({
  args: TICKET,
  admit:
    ({ exchanges }, { ticket }) =>
    () =>
      nextPiece(exchanges, ticket),
});

/** The request's own signal aborted. */
export const abort = defineDoor({
  args: TICKET,
  admit:
    ({ exchanges }, { ticket }) =>
    () =>
      abandon(exchanges, ticket),
});

/** `ctx.vault.placeholder`. */
export const placeholder = defineDoor({
  sync: true,
  args: { type: "object", required: ["id"], properties: { id: TEXT } },
  admit({ source }, { id }) {
    declaredItem(source, id);
    return () => placeholderOf(id);
  },
});
