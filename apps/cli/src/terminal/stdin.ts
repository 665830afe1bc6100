import { LIMITS, VyreError } from "@vyre/contract";

/** Text as editors and shells save it: UTF-8, or UTF-16 with its mark. The mark is dropped. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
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
