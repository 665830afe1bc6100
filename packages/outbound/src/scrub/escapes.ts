/** A way of escaping text. Encoders differ in what they escape, so escapes are undone rather than predicted. */
export interface Escape {
  /** A text without this character has nothing to undo. */
  sign: string;
  pattern: RegExp;
  undo(sequence: string): string;
}

/** A start, and an end that is not included. */
export type Span = [start: number, end: number];

const fromHex = (digits: string) => String.fromCharCode(Number.parseInt(digits, 16));
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'" };

export const ESCAPES: readonly Escape[] = [
  { sign: "%", pattern: /%[\da-f]{2}/gi, undo: (sequence) => fromHex(sequence.slice(1)) },
  {
    sign: "\\",
    pattern: /\\(?:u[\da-fA-F]{4}|["\\/nrt])/g,
    undo: (sequence) => JSON.parse(`"${sequence}"`),
  },
  {
    sign: "&",
    pattern: /&(?:amp|lt|gt|quot|apos|#\d{1,5}|#x[\da-fA-F]{1,4});/g,
    undo: (sequence) => ENTITIES[sequence] ?? String.fromCharCode(Number(`0${sequence.slice(2, -1)}`)),
  },
  // Base64 is often wrapped at 60 to 76 columns.
  { sign: "\n", pattern: /\r?\n(?<=[\w+/-]{60}\r?\n)/g, undo: () => "" },
];

/** Takes spans of the unescaped text back to the places in `text` that they came from. */
export function spansBeforeUndoing(text: string, { pattern, undo }: Escape, spans: Span[]): Span[] {
  const origin = new Uint32Array(text.length + 1);
  let [read, written] = [0, 0];
  for (const { index, 0: sequence } of text.matchAll(pattern)) {
    while (read < index) origin[written++] = read++;
    if (undo(sequence) !== "") origin[written++] = read;
    read += sequence.length;
  }
  while (read <= text.length) origin[written++] = read++;
  return spans.map(([start, end]) => [origin[start] ?? 0, origin[end] ?? text.length]);
}
