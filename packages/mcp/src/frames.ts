import { LIMITS, parseJson } from "@vyre/contract";

/** Twice the input limit, so that an input which is only a little too large is refused by the host, by name. */
export const MAX_FRAME_BYTES = 2 * LIMITS.bodyBytes;

export type RequestId = string | number;

export const isId = (value: unknown): value is RequestId => typeof value === "string" || Number.isSafeInteger(value);

interface Reader {
  maxBytes: number;
  onLine(line: string): void;
  /** A line was dropped for its size. `refusal` is the JSON-RPC error that answers it. */
  onOversize?(refusal: string): void;
}

const NEWLINE = 10;
const EDGE_BYTES = 256;
const ID = String.raw`"id"\s*:\s*(0|-?[1-9]\d{0,14}|"[\w .:-]*")\s*`;
const LEADING_ID = new RegExp(String.raw`^\s*\{\s*(?:"\w+"\s*:\s*"[^"\\]*"\s*,\s*)*${ID},`);
const TRAILING_ID = new RegExp(String.raw`,\s*${ID}(?:,\s*"\w+"\s*:\s*"[^"\\]*"\s*)*\}\s*$`);

/** A JSON-RPC error as one line. Without an id it answers no request in particular. */
export function errorFrame(id: RequestId | undefined, code: number, message: string): string {
  return JSON.stringify({ jsonrpc: "2.0", id, error: { code, message } });
}

/** Why a message was not read. */
export const tooLarge = (maxBytes: number): string =>
  `limit: the message is over the limit of ${maxBytes / 2 ** 20} MB, and nothing ran. Send less at a time`;

/** Clients put the id first or last, so the two ends of a dropped line are enough to answer it. */
function refuse(head: string, tail: Buffer, maxBytes: number): string {
  const id = LEADING_ID.exec(head)?.[1] ?? TRAILING_ID.exec(tail.toString())?.[1];
  return errorFrame(id === undefined ? undefined : JSON.parse(id), -32600, tooLarge(maxBytes));
}

/** Cuts a byte stream into lines. It never keeps more than `maxBytes`, and carries on after a longer line. */
export function readLines({ maxBytes, onLine, onOversize }: Reader): (chunk: Buffer | string) => void {
  let parts: Buffer[] = [];
  let size = 0;
  let dropped: { head: string; tail: Buffer } | undefined;

  function keep(part: Buffer): void {
    size += part.length;
    if (dropped) {
      dropped.tail = Buffer.concat([dropped.tail, part.subarray(-EDGE_BYTES)]).subarray(-EDGE_BYTES);
      return;
    }
    parts.push(part);
    if (size <= maxBytes) return;
    const whole = Buffer.concat(parts);
    dropped = { head: whole.toString("utf8", 0, EDGE_BYTES), tail: Buffer.from(whole.subarray(-EDGE_BYTES)) };
    parts = [];
  }

  function finishLine(): void {
    if (dropped) onOversize?.(refuse(dropped.head, dropped.tail, maxBytes));
    else onLine(Buffer.concat(parts).toString());
    [parts, size, dropped] = [[], 0, undefined];
  }

  return (data) => {
    const chunk = typeof data === "string" ? Buffer.from(data) : data;
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      if (size === 0 && end - start <= maxBytes) {
        onLine(chunk.toString("utf8", start, end));
      } else {
        keep(chunk.subarray(start, end));
        finishLine();
      }
      start = end + 1;
    }
    if (start < chunk.length) keep(chunk.subarray(start));
  };
}

/** The line's value, or `undefined` when it is not JSON. */
export function parseLine(line: string): unknown {
  try {
    return parseJson(line);
  } catch {
    return undefined;
  }
}
