import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { VyreError, visible } from "@vyre/contract";
import type { Dispatcher } from "undici";
import { answerOf } from "./body.js";

/** The encodings that `toResponse` can undo. */
export const ACCEPT_ENCODING = "gzip, br";

/** The refusal for a body past the limit. `what` names it. */
export function tooLarge(what: string, maxBytes: number): VyreError {
  const limit = maxBytes % 2 ** 20 === 0 ? `${maxBytes / 2 ** 20} MB` : `${maxBytes} bytes`;
  return new VyreError("limit", `${what} is over the limit of ${limit}. Move less at a time`);
}

function decompressed(body: Readable, encoding: string): Readable {
  if (encoding === "identity") return body;
  if (/^(br|(x-)?gzip|deflate)$/.test(encoding)) {
    return pipeline(body, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => {});
  }
  // Passing it on would hide an echoed key from the scrubber.
  return body.destroy(new Error(`the answer has the encoding "${visible(encoding)}", which was not asked for`));
}

/**
 * An answer as a standard `Response`, decompressed and bounded. Nothing is read ahead of its reader.
 * `guarded` runs each wait for more, to time it and to word its failure.
 */
export function toResponse(
  { statusCode, headers: given, body }: Dispatcher.ResponseData,
  method: string,
  maxBytes: number,
  guarded: (wait: () => Promise<void>) => Promise<void>,
): Response {
  const length = Number(given["content-length"]);
  const encoding = String(given["content-encoding"] ?? "").toLowerCase() || "identity";
  const headers: [string, string][] = [];
  for (const [name, values = []] of Object.entries(given)) {
    // These describe the bytes on the wire, which the caller never sees.
    if (name === "content-encoding" || (name === "content-length" && encoding !== "identity")) continue;
    for (const value of Array.isArray(values) ? values : [values]) headers.push([name, value]);
  }
  // A Response cannot hold a status past 599, which HTTP says to treat as a server's error.
  const init = { status: Math.min(statusCode, 599), headers };
  body.on("error", () => {});
  if (method === "HEAD" || [204, 205, 304].includes(statusCode) || length === 0) {
    void body.dump();
    return answerOf(Buffer.alloc(0), init);
  }
  // A small answer arrives with its headers.
  if (encoding === "identity" && body.readableLength === length && length <= maxBytes) {
    return answerOf(body.read(length), init);
  }

  const source = decompressed(body, encoding).on("error", () => {});
  const chunks: AsyncIterator<Buffer> = source[Symbol.asyncIterator]();
  let size = 0;
  const stream = new ReadableStream<Uint8Array>(
    {
      pull: (controller) =>
        guarded(async () => {
          const { done, value } = await chunks.next();
          if (done) return controller.close();
          size += value.length;
          if (size > maxBytes) throw tooLarge("the answer", maxBytes);
          controller.enqueue(value);
        }),
      cancel: () => void source.destroy(),
    },
    { highWaterMark: 0 },
  );
  return new Response(stream, init);
}
