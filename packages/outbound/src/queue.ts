import { VyreError } from "@vyre/contract";
import { answerOf, bodyInHand, bodyOf } from "@vyre/egress";
import { pipeline, type Stage } from "./pipeline.js";
import { isRead } from "./reads.js";

const MB = 2 ** 20;
const IN_FLIGHT = 16;
/** Only so many answers may be past `LARGE_BYTES` at once. The others stop reading until one is done. */
const LARGE_ANSWERS = 2;
const LARGE_BYTES = MB;
/** The bodies of a module's requests, waiting or in flight. */
const QUEUED_BYTES = 128 * MB;
/** A larger answer keeps its turn until it has been read, or a slow reader would have them pile up. */
const SMALL_BYTES = 64 * 1024;
/** For an answer that drips without end, and for one that nobody reads. */
const PATIENCE_MS = 5 * 60_000;

/** Gives turns in order. A turn is the function that ends it. */
function turns(count: number): () => Promise<() => void> {
  const waiting: (() => void)[] = [];
  let free = count;
  return async () => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    return () => (waiting.length > 0 ? waiting.shift()?.() : void free++);
  };
}

/** Reads the answer whole. `onLarge` is awaited once, when it turns out to be large. */
const whole =
  (onLarge: () => Promise<unknown>): Stage =>
  async (request, next) => {
    const response = await next(request);
    if ((bodyInHand(response)?.length ?? LARGE_BYTES) < LARGE_BYTES) return response;
    const chunks: Uint8Array[] = [];
    let [size, deadline] = [0, performance.now() + PATIENCE_MS];
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      if (size <= LARGE_BYTES && size + chunk.length > LARGE_BYTES) {
        await onLarge();
        deadline = performance.now() + PATIENCE_MS;
      }
      size += chunk.length;
      if (performance.now() > deadline) {
        const what = `the answer did not end within the limit of ${PATIENCE_MS / 60_000} minutes`;
        const code = (await isRead(request)) ? "timeout" : "outcome_unknown";
        throw new VyreError(code, `${what}. Ask for one that is not a stream`);
      }
    }
    return answerOf(Buffer.concat(chunks), response);
  };

function untilRead(bytes: Buffer, { status, headers }: Response, done: () => void): Response {
  let at = 0;
  const timer = setTimeout(done, PATIENCE_MS).unref();
  const end = (): void => {
    clearTimeout(timer);
    done();
  };
  function pull(controller: ReadableStreamDefaultController<Uint8Array>): void {
    controller.enqueue(bytes.subarray(at, at + SMALL_BYTES));
    at += SMALL_BYTES;
    if (at < bytes.length) return;
    controller.close();
    end();
  }
  return new Response(new ReadableStream({ pull, cancel: end }, { highWaterMark: 0 }), { status, headers });
}

/**
 * One module's queue. It gives a stage that waits for a turn and then runs `inTurn`, such as attaching a key, with the
 * answer read whole behind them. Sixteen requests are in flight, and the memory that they take is bounded.
 */
export function createQueue(): (inTurn: readonly Stage[]) => Stage {
  const [anyTurn, largeTurn] = [turns(IN_FLIGHT), turns(LARGE_ANSWERS)];
  let queuedBytes = 0;

  return (inTurn) => async (request, next) => {
    const size = request.body ? (await bodyOf(request)).length : 0;
    if (queuedBytes + size > QUEUED_BYTES) {
      const what = `the bodies that wait to be sent are over the limit of ${QUEUED_BYTES / MB} MB`;
      throw new VyreError("limit", `${what}. Await some requests first`);
    }
    queuedBytes += size;
    const held = [await anyTurn()];
    const done = (): void => {
      for (const end of held.splice(0)) end();
    };
    try {
      if (request.signal.aborted) throw new VyreError("cancelled", "the request was cancelled. Nothing was sent");
      const response = await pipeline(
        [...inTurn, whole(async () => held.length > 1 || held.push(await largeTurn()))],
        next,
      )(request);
      const bytes = await bodyOf(response);
      if (bytes.length > SMALL_BYTES) return untilRead(bytes, response, done);
      done();
      return response.bodyUsed ? answerOf(bytes, response) : response;
    } catch (error) {
      done();
      throw error;
    } finally {
      queuedBytes -= size;
    }
  };
}
