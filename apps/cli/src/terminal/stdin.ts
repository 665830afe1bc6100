import { LIMITS, VyreError } from "@vyre/contract";

/** Text as editors and shells save it: UTF-8, unless a byte order mark says otherwise. */
export async function decode(bytes: Buffer): Promise<string> {
  const { decodeBuffer } = await import("encoding-sniffer");
  return decodeBuffer(bytes, { transportLayerEncodingLabel: "utf-8" });
}

/** All of standard input. */
export async function readStdin(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.bodyBytes) {
      throw new VyreError("limit", `standard input is over the limit of ${LIMITS.bodyBytes / 2 ** 20} MB. Send less`);
    }
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}
