import type { Readable } from "node:stream";
import { type Failure, isRecord, VyreError } from "@vyre/contract";

/**
 * The local socket speaks lines of JSON, one request to a connection. The daemon greets first, so a connection that
 * ends before the greeting has certainly done nothing and may be tried again.
 */
export const PROTOCOL = 1;

/** Every version keeps this shape, and answers `status` and `down`, so that any client can stop any daemon. */
export type Greeting = { protocol: number; version: string; pid: number; error?: never } | { error: Failure };

/** An operation for the person, or the MCP entrance, after which the connection carries MCP and nothing else. */
export type Request = { operation: string; input: unknown } | { mcp: { agent?: string; profile?: string } };

/** A stream sends any number of `item`s. Every request ends with one `result` or `error`. */
export type Reply = { item: unknown } | { result: unknown } | { error: Failure };

/** How a daemon that a client started is told what is wanted of it. */
export const STARTED_FOR = "VYRE_STARTED_FOR";

export const toLine = (message: Greeting | Request | Reply): string => `${JSON.stringify(message)}\n`;

/** Reads one message and leaves the rest in the stream. `undefined` means that the stream ended first. */
export async function readMessage<T>(stream: Readable, maxBytes = Infinity): Promise<T | undefined> {
  const chunks: Buffer[] = [];
  for (let size = 0; size <= maxBytes; ) {
    const chunk: Buffer | null = stream.read();
    if (chunk === null) {
      if (stream.destroyed || stream.readableEnded) return undefined;
      await news(stream);
      continue;
    }
    const end = chunk.indexOf("\n");
    chunks.push(end < 0 ? chunk : chunk.subarray(0, end));
    size += chunk.length;
    if (end < 0 || size > maxBytes) continue;
    if (end + 1 < chunk.length) stream.unshift(chunk.subarray(end + 1));
    return parse(Buffer.concat(chunks).toString()) as T;
  }
  throw new VyreError("limit", `the request is over the limit of ${maxBytes / 2 ** 20} MB. Send less at a time`);
}

function news(stream: Readable): Promise<void> {
  return new Promise((resolve) => {
    const heard = (): void => {
      stream.off("readable", heard).off("close", heard);
      resolve();
    };
    stream.on("readable", heard).on("close", heard);
  });
}

function parse(line: string): unknown {
  try {
    const message: unknown = JSON.parse(line);
    if (isRecord(message)) return message;
  } catch {
    // The parser's own message would quote the line, which may hold a secret.
  }
  throw new VyreError("bad_input", "that is not a message of Vyre's local protocol. Connect with @vyre/daemon/client");
}
