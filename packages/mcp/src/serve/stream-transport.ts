import type { Duplex } from "node:stream";
import { isJSONRPCNotification, isJSONRPCRequest, type Transport } from "@modelcontextprotocol/server";
import { isRecord } from "@vyre/contract";
import { errorFrame, isId, MAX_FRAME_BYTES, parseLine, readLines } from "../frames.js";
import { writeLines } from "../line-writer.js";

/** How long a peer that does not read may delay the end of its connection. */
const LINGER_MS = 1_000;

/** The answer to a line that is neither a request nor a notification. A stray response gets none. */
function refusalOf(value: unknown): string | undefined {
  if (value === undefined) {
    return errorFrame(undefined, -32700, "bad_input: the line is not JSON. Send one JSON-RPC message a line");
  }
  const { id, method, result, error } = isRecord(value) ? value : ({} as Record<string, unknown>);
  if (method === undefined && (result ?? error) !== undefined) return undefined;
  const known = isId(id) ? id : undefined;
  return errorFrame(known, -32600, "bad_input: that is not a JSON-RPC 2.0 request. Send one a line, with no batches");
}

/**
 * JSON lines over a duplex stream. Unlike the SDK's stdio transport, it answers a bad or oversized line and carries on,
 * gathers its writes, and stops reading from a peer that does not read.
 */
export function streamTransport(stream: Duplex, onClosed: () => void): Transport {
  const lines = writeLines(stream, () => stream);
  let closed = false;

  function write(line: string): void {
    if (!closed) lines.write(line);
  }

  function onLine(line: string): void {
    if (closed) return;
    const value = parseLine(line);
    if (isJSONRPCRequest(value) || isJSONRPCNotification(value)) {
      transport.onmessage?.(value);
    } else {
      const refusal = line.trim() && refusalOf(value);
      if (refusal) lines.write(refusal);
    }
  }

  async function close(): Promise<void> {
    if (closed) return;
    closed = true;
    lines.flush();
    if (!stream.destroyed) {
      setTimeout(() => stream.destroy(), LINGER_MS).unref();
      stream.end(() => stream.destroy());
    }
    transport.onclose?.();
    onClosed();
  }

  const transport: Transport = {
    close,
    async start() {
      stream.on("data", readLines({ maxBytes: MAX_FRAME_BYTES, onLine, onOversize: lines.write }));
      stream.on("end", close).on("close", close).on("error", close).resume();
      if (stream.destroyed || stream.readableEnded) queueMicrotask(close);
    },
    send: async (message) => write(JSON.stringify(message)),
  };
  return transport;
}
