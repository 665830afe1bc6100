import { isRecord, parseJson, toFailure, VyreError } from "@vyre/contract";
import { MAX_REQUEST_BYTES, PresenceNeeded } from "@vyre/home/serve";
import type { Context, ErrorHandler, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE } from "hono/streaming";

// `POST /api/<operation>`, with its input as the body, answers `{ result }`, `{ error }` or a stream of events.
// The socket and the Deck both speak it.

const STATUS: Record<string, 403 | 404 | 413> = { denied: 403, not_found: 404, limit: 413 };

/** Refuses a request that is over the limit, before it is read. */
export const limited: MiddlewareHandler = bodyLimit({
  maxSize: MAX_REQUEST_BYTES,
  onError() {
    throw new VyreError(
      "limit",
      `the request is over the limit of ${MAX_REQUEST_BYTES / 2 ** 20} MB. Send less at a time`,
    );
  },
});

/** A request's body. */
export async function inputOf({ req }: Context): Promise<Record<string, unknown>> {
  // The parser's own message would quote the body, which may hold a secret.
  const input: unknown = await req
    .text()
    .then(parseJson)
    .catch(() => undefined);
  if (isRecord(input)) return input;
  throw new VyreError("bad_input", "the request's body must be a JSON object");
}

/** Answers with an operation's output. A stream goes on for as long as the caller `mayRead` it. */
export function answer(c: Context, result: unknown, mayRead = (): boolean => true): Response {
  if (!(Symbol.asyncIterator in Object(result))) return c.json({ result });
  return streamSSE(c, async (stream) => {
    try {
      for await (const item of result as AsyncIterable<unknown>) {
        if (stream.aborted || !mayRead()) return;
        await stream.writeSSE({ data: JSON.stringify(item) });
      }
    } catch (error) {
      await stream.write(`error: ${JSON.stringify(toFailure(error))}\n\n`);
    }
  });
}

/** The id of the act that this refusal has parked until a passkey confirms it. */
export const parkedBy = ({ cause }: Error): string | undefined =>
  cause instanceof PresenceNeeded ? cause.act : undefined;

/** Answers with what an operation threw. */
export const refusal: ErrorHandler = (error, c) => {
  const failure = toFailure(error);
  return c.json({ error: { ...failure, act: parkedBy(error) } }, STATUS[failure.code] ?? 400);
};
