import type { Readable, Writable } from "node:stream";
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/client";
import { isRecord } from "@vyre/contract";
import { exactMessage } from "../session/exact.js";

const MOST_BYTES = 32 * 2 ** 20;
const NEWLINE = 10;

/** MCP over a server's standard streams. */
export interface LineTransport extends Transport {
  /** The `relatedRequestId` that was given with the unanswered request of this id. */
  related(id: unknown): unknown;
}

interface Hooks {
  /** A line that is no message. Many servers print a greeting. */
  onNoise(line: string): void;
  /** A line is longer than any message may be. Nothing more is read. */
  onOverflow(): void;
}

function messageIn(line: string): JSONRPCMessage | undefined {
  try {
    // What was printed with no line break comes before the message.
    const value: unknown = JSON.parse(exactMessage(line.slice(Math.max(0, line.indexOf("{")))));
    return isRecord(value) && value.jsonrpc === "2.0" ? (value as JSONRPCMessage) : undefined;
  } catch {
    return undefined;
  }
}

/** Speaks MCP, a message to a line, over a pair of streams. Call its `close` when the server has gone. */
export function lineTransport(stdin: Writable, stdout: Readable, { onNoise, onOverflow }: Hooks): LineTransport {
  const unanswered = new Map<unknown, unknown>();
  let pieces: Buffer[] = [];
  let bytes = 0;

  function onLine(): void {
    const line = Buffer.concat(pieces).toString();
    [pieces, bytes] = [[], 0];
    const message = messageIn(line);
    if (message && !("method" in message)) unanswered.delete(message.id);
    if (message) transport.onmessage?.(message);
    else if (line.trim()) onNoise(line.trimEnd());
  }

  function onData(chunk: Buffer): void {
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, from)) {
      pieces.push(chunk.subarray(from, end));
      from = end + 1;
      onLine();
    }
    pieces.push(chunk.subarray(from));
    bytes += chunk.length - from;
    if (bytes <= MOST_BYTES) return;
    pieces = [];
    stdout.off("data", onData).resume();
    onOverflow();
  }

  const transport: LineTransport = {
    related: (id) => unanswered.get(id),
    start: async () => void stdout.on("data", onData).on("end", onLine),
    async send(message, options) {
      const id = "id" in message ? message.id : undefined;
      if ("method" in message && id !== undefined && options?.relatedRequestId !== undefined)
        unanswered.set(id, options.relatedRequestId);
      // The id comes first, where the preload looks for it.
      if (stdin.writable) stdin.write(`${JSON.stringify({ id, ...message })}\n`);
    },
    async close() {
      stdin.end();
      transport.onclose?.();
    },
  };
  return transport;
}
