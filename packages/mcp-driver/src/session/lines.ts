import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { deserializeMessage, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { exactMessage } from "./exact.js";

/** A running server's standard streams. */
export interface Pipes {
  stdin: Writable;
  stdout: Readable;
  /** Takes each line that is not a message. */
  stray(line: string): void;
  /** Resolves when it has gone. */
  exited: Promise<unknown>;
  end(): Promise<unknown>;
}

const MAX_LINE_BYTES = 32 * 2 ** 20;

/** MCP over a process's standard streams. The SDK's own transport would round a large integer. */
export function overPipes({ stdin, stdout, stray, exited, end }: Pipes): Transport {
  function onLine(line: string): void {
    let message: ReturnType<typeof deserializeMessage>;
    try {
      message = deserializeMessage(exactMessage(line));
    } catch {
      stray(line);
      return;
    }
    transport.onmessage?.(message);
  }

  const transport: Transport = {
    async start() {
      let unfinished = 0;
      stdout.on("data", (chunk: Buffer) => {
        unfinished = chunk.includes(10) ? 0 : unfinished + chunk.length;
        if (unfinished <= MAX_LINE_BYTES) return;
        stray("It wrote a message of over 32 MB, and was ended.");
        stdout.destroy();
        void end();
      });
      createInterface({ input: stdout }).on("line", onLine);
      // Its exit is what fails the calls in flight.
      stdin.on("error", () => {});
      void exited.then(() => transport.onclose?.());
    },
    send: async (message) => void stdin.write(serializeMessage(message)),
    close: async () => void (await end()),
  };
  return transport;
}
