import type { Readable } from "node:stream";
import type { LineReader } from "./lines.js";

const SLICE_MS = 4;

/**
 * Hands each line of a stream to `onLine`, and gives the event loop a turn after every few milliseconds of that work.
 * Meanwhile the stream is not read, so a child that writes faster is slowed to our pace.
 *
 * Resolves when the stream has closed and its last whole line was handled.
 */
export function pumpLines(stream: Readable, lines: LineReader, onLine: (line: string) => void): Promise<void> {
  return new Promise((resolve) => {
    let spent = 0;
    let isResting = false;
    let isClosed = false;
    const work = () => {
      isResting = false;
      const start = performance.now() - spent;
      for (;;) {
        const line = lines.next();
        if (line !== undefined) onLine(line);
        else {
          const chunk: Buffer | null = stream.read();
          if (chunk === null) break;
          lines.feed(chunk);
        }
        spent = performance.now() - start;
        if (spent < SLICE_MS) continue;
        spent = 0;
        isResting = true;
        setImmediate(work);
        return;
      }
      if (isClosed) resolve();
    };
    const wake = () => isResting || work();
    stream.on("readable", wake);
    // A killed child resets the connection. Its exit says why.
    stream.on("error", () => {});
    stream.on("close", () => {
      isClosed = true;
      wake();
    });
  });
}
