/**
 * A frame is one line: a tag, then JSON.
 *
 * The child writes every frame to LANE with blocking writes, which is what keeps its messages in one order, and reads
 * the replies to its requests there. What the host sends unasked goes to INBOX.
 */
export const [INBOX, LANE] = [3, 4];

export const TAG = { message: "m", request: "r", file: "f", value: "v", error: "e" } as const;

/** What the host is to do to a file that the child may write: set its mode, set its times, or else flush it. */
export interface FileRequest {
  path: string;
  mode?: number;
  /** Of the last access and the last change, in seconds. */
  times?: [number, number];
}

type Tag = (typeof TAG)[keyof typeof TAG];

export function encodeFrame(tag: Tag, value: unknown): string {
  return `${tag}${JSON.stringify(value) ?? ""}\n`;
}

/** The value in a frame. Throws when it is not JSON. */
export function frameValue(line: string): unknown {
  return line.length === 1 ? undefined : JSON.parse(line.slice(1));
}

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [34, 92, 91, 93, 123, 125];

function closingQuote(json: string, opening: number): number {
  for (let at = json.indexOf('"', opening + 1); at !== -1; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return json.length;
}

/** What parsing would cost, told from the text: how deep it nests, and how much of it is not inside a string. */
export function measure(json: string): { depth: number; structure: number } {
  let [depth, structure] = [0, 0];
  for (let at = 0, level = 0; at < json.length; at++, structure++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(json, at);
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) level--;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) depth = Math.max(depth, ++level);
  }
  return { depth, structure };
}
