import { createHash } from "node:crypto";
import { isRecord, type Json, type Result, toFailure } from "@vyre/contract";
import type { Proposal, Sending, Write as Sent } from "@vyre/gate";
import { bodyOf, changed, graphqlOperations, type Send, toStored } from "@vyre/outbound";
import { readBody, toJson, type Write } from "@vyre/plans";
import { toVaultResponse } from "../inside/answer.js";
import type { Connection } from "../options.js";
import { keysFor, type Sender } from "./sender.js";
import type { Reply } from "./waiters.js";

/** One write, in the forms that the Gate needs. No key is in any of them. */
export interface Outgoing<Reply> {
  /** As a hold keeps it. */
  held: Pick<
    Proposal,
    "module" | "kind" | "via" | "content" | "body" | "values" | "identity" | "credentials" | "connections"
  >;
  /** As a send plan compares it. */
  write: Write;
  /** As a request rule matches it. */
  sending?: Sending;
  /** As the record of what was sent keeps it. */
  record: Sent;
  /** Aborts when the code that made it no longer waits. */
  signal?: AbortSignal;
  send(): Promise<Reply>;
  fateOf(reply: Reply): Pick<Sent, "fate" | "status" | "problem">;
  /** What `{answer.0.id}` reads. */
  answerIn(reply: Reply): unknown;
  /** What a hold keeps as its result. */
  resultOf(reply: Reply): Result;
}

/** A larger body lies outside its hold's row, and the record keeps only its start. */
export const ROW_BYTES = 2 ** 14;
/** How much of a held body a card shows. */
const CARD_BYTES = 2 ** 17;

/** Clients change these from one try to the next, so they do not make a retry another act. */
const VOLATILE = /idempotency|retry|request-id|trace|telemetry|^date$|^user-agent$|^content-(type|length)$/;

const sha256 = (data: Uint8Array | string): string => createHash("sha256").update(data).digest("hex");

/** A value within a budget. Long texts are cut first, and each cut says so. */
export function clipped(value: unknown, most: number): Json {
  const whole = JSON.stringify(value) ?? "null";
  if (whole.length <= most) return JSON.parse(whole);
  const cut = (text: string): string =>
    text.length > most / 8 ? `${text.slice(0, most / 8)}... (${text.length - most / 8} more characters)` : text;
  const short = JSON.stringify(value, (_, part) => (typeof part === "string" ? cut(part) : part));
  return short.length <= most ? JSON.parse(short) : cut(whole);
}

function fateOfStatus(status: number): Sent["fate"] {
  if (status < 300 || status === 303) return "accepted";
  // Any other redirect may follow a write that took effect.
  return status === 307 || status === 308 || (status >= 400 && status < 500 && status !== 408) ? "refused" : "unknown";
}

/** Describes a request that is a write. It throws what sending would, so that a hold is one that can be sent. */
export async function outgoingRequest(sender: Sender, request: Request, next: Send): Promise<Outgoing<Reply>> {
  const { credential, hasLeftOrigin, source } = sender;
  const { method, url } = request;
  const via = credential === undefined || hasLeftOrigin ? "http.fetch" : `vault.request:${credential}`;
  const credentials = keysFor(sender, request);
  const bytes = await bodyOf(request);
  const body = await readBody(bytes, request.headers.get("content-type") ?? "");
  const values = body && toJson(body.value);

  const { headers, ...head } = await toStored(new Request(url, { method, headers: request.headers }));
  const digest = sha256(bytes);
  const isLarge = bytes.length > ROW_BYTES;
  const outline = { ...head, headers, ...(isLarge && { size: bytes.length, sha256: digest }) };
  const steady = Object.entries(headers).filter(([name]) => !VOLATILE.test(name));
  const answerOf = ({ status, headers, bytes }: Reply) => toVaultResponse(status, headers, bytes);

  return {
    held: {
      module: source.manifest.name,
      kind: "vault",
      via,
      credentials,
      ...(isLarge ? { content: outline, body: bytes } : { content: await toStored(request) }),
      ...(body && { values: clipped(values, CARD_BYTES) }),
      // A multipart form has a new boundary at each try.
      identity: sha256(JSON.stringify([method, url, steady, body?.format === "multipart" ? values : digest])),
    },
    write: { method, url, body },
    sending: { module: source.manifest.name, method, url, graphql: await graphqlOperations(request) },
    record: {
      via,
      method,
      content: { ...outline, ...(body && { body: clipped(values, ROW_BYTES) }) },
      credentials: credentials.map(({ id }) => id),
    },
    signal: request.signal,
    async send() {
      // Once it is on record it goes, whether or not the code still waits.
      const response = await next(changed(request, { signal: null }));
      return { status: response.status, headers: response.headers, bytes: await bodyOf(response) };
    },
    fateOf: ({ status }) => ({ fate: fateOfStatus(status), status }),
    answerIn: (reply) => answerOf(reply).body,
    resultOf(reply) {
      const { body, ...rest } = answerOf(reply);
      return {
        data: body instanceof Uint8Array ? { ...rest, base64: reply.bytes.toString("base64") } : { ...rest, body },
      };
    },
  };
}

/** Describes a call to a connection that is a write. */
export function outgoingCall(
  module: string,
  connection: Connection,
  provider: string,
  tool: string,
  input: Record<string, unknown>,
): Outgoing<Result> {
  const via = `connections.call:${provider}`;
  return {
    held: { module, kind: "connection", via, content: { tool, input }, connections: [provider] },
    write: { connection: provider, tool, input: input as Json },
    record: { via, content: { tool, input: clipped(input, ROW_BYTES) } },
    send: () => connection.call(tool, input).catch((thrown) => ({ error: toFailure(thrown) })),
    // With `limit` it ran, and its result was too large to carry.
    fateOf: ({ error }) =>
      error && error.code !== "limit"
        ? { fate: error.code === "outcome_unknown" ? "unknown" : "refused", problem: error.message.slice(0, 300) }
        : { fate: "accepted" },
    answerIn: ({ data }) => (isRecord(data) ? data : undefined),
    resultOf: (result) => result,
  };
}
