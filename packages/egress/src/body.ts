import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import { VyreError, visible } from "@vyre/contract";

/** The encodings that `readBody` can undo. */
export const ACCEPT_ENCODING = "gzip, deflate, br";

/** The refusal for a body past the limit. `what` names it. */
export function tooLarge(what: string, maxBytes: number): VyreError {
  const limit = maxBytes % 2 ** 20 === 0 ? `${maxBytes / 2 ** 20} MB` : `${maxBytes} bytes`;
  return new VyreError("limit", `${what} is over the limit of ${limit}. Move less at a time`);
}

async function decompress(bytes: Buffer, encoding: string, maxBytes: number): Promise<Buffer> {
  if (bytes.length === 0 || encoding === "" || encoding === "identity") return bytes;
  if (!["gzip", "x-gzip", "deflate", "br"].includes(encoding)) {
    throw new VyreError("failed", `the answer has the encoding "${visible(encoding)}", which was not asked for`);
  }
  const zlib = await import("node:zlib");
  // Some servers send "deflate" without its zlib wrapper, whose first byte ends in 8.
  const isBare = encoding === "deflate" && (bytes.readUInt8(0) & 0x0f) !== 8;
  const inflate = encoding === "br" ? zlib.brotliDecompress : isBare ? zlib.inflateRaw : zlib.unzip;
  try {
    return await promisify<Buffer, { maxOutputLength: number }, Buffer>(inflate)(bytes, { maxOutputLength: maxBytes });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge("the answer, once decompressed,", maxBytes);
    throw new VyreError("failed", `the answer is not valid ${encoding}. Try again later`);
  }
}

function decode(bytes: Buffer, contentType = ""): string {
  const mark = bytes.toString("hex", 0, 2);
  if (mark === "fffe" || mark === "feff")
    return new TextDecoder(mark === "fffe" ? "utf-16le" : "utf-16be").decode(bytes);
  try {
    const declared = new TextDecoder(/charset="?([\w-]+)/i.exec(contentType)?.[1]);
    // ASCII read as UTF-16 would be a disguise that no scrubber sees through, so a label alone is not believed.
    if (!declared.encoding.startsWith("utf-16")) return declared.decode(bytes);
  } catch {
    // An unknown charset is read as UTF-8.
  }
  return new TextDecoder().decode(bytes);
}

/** Reads an answer as text. The limit holds both on the wire and after decompression. */
export async function readBody(message: IncomingMessage, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of message as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge("the answer", maxBytes);
    chunks.push(chunk);
  }
  const encoding = message.headers["content-encoding"]?.toLowerCase() ?? "";
  return decode(await decompress(Buffer.concat(chunks), encoding, maxBytes), message.headers["content-type"]);
}
