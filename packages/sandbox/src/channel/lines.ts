const NEWLINE = 10;

/** Cuts a stream of bytes into lines, and never holds more than `maxBytes` of one. */
export class LineReader {
  readonly #maxBytes: number;
  #chunk: Buffer = Buffer.alloc(0);
  #offset = 0;
  #parts: Buffer[] = [];
  #held = 0;
  /** Whether the line that `next` last gave is only the first `maxBytes` of a longer one. */
  wasCut = false;

  constructor(maxBytes = Number.POSITIVE_INFINITY) {
    this.#maxBytes = maxBytes;
  }

  /** Call once `next` has given `undefined`. The chunk is not kept past the next such time. */
  feed(chunk: Buffer): void {
    this.#chunk = chunk;
    this.#offset = 0;
  }

  /** The next whole line, or `undefined` when more bytes are needed. */
  next(): string | undefined {
    const [chunk, start] = [this.#chunk, this.#offset];
    if (start === chunk.length) return undefined;
    const newline = chunk.indexOf(NEWLINE, start);
    const end = newline === -1 ? chunk.length : newline;
    const room = this.#maxBytes - this.#held;
    this.wasCut = end - start > room;
    if (this.wasCut) {
      this.#offset = start + room;
      return this.#join(start, start + room);
    }
    this.#offset = newline === -1 ? end : end + 1;
    if (newline !== -1) return this.#join(start, end);
    this.#hold(chunk.subarray(start));
    return undefined;
  }

  /** What came after the last newline. */
  rest(): string {
    return this.#join(0, 0);
  }

  #hold(bytes: Buffer): void {
    this.#parts.push(Buffer.from(bytes));
    this.#held += bytes.length;
    // A line that arrives a byte at a time would otherwise cost a hundred times its size.
    if (this.#parts.length > 64 + this.#held / 1024) this.#parts = [Buffer.concat(this.#parts)];
  }

  #join(start: number, end: number): string {
    if (this.#held === 0) return this.#chunk.toString("utf8", start, end);
    const line = Buffer.concat([...this.#parts, this.#chunk.subarray(start, end)]).toString();
    this.#parts = [];
    this.#held = 0;
    return line;
  }
}
