import type { Readable, Writable } from "node:stream";

export interface LineWriter {
  write(line: string): void;
  flush(): void;
}

/** Gathers the lines of one tick into one write. While `target` is full, the stream that causes the lines is paused. */
export function writeLines(target: Writable, source: () => Readable | undefined): LineWriter {
  let gathered = "";
  const paused = new Set<Readable>();

  function resume(): void {
    for (const stream of paused) stream.resume();
    paused.clear();
  }

  function flush(): void {
    const text = gathered;
    gathered = "";
    if (text === "" || !target.writable || target.write(text)) return;
    const stream = source();
    if (stream) paused.add(stream.pause());
  }

  target.on("drain", resume).on("close", resume);
  return {
    flush,
    write(line) {
      if (gathered === "") process.nextTick(flush);
      gathered += `${line}\n`;
    },
  };
}
