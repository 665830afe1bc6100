type Noun = "hold" | "act" | "ask" | "refusal" | "said";

export const toId = (noun: Noun, row: number | bigint): string => `${noun}-${row}`;

/** The row behind an id such as `hold-7`. Anything else is 0, which no row has. */
export function toRow(noun: Noun, id: string): number {
  const match = typeof id === "string" ? /^([a-z]+)-([1-9]\d{0,14})$/.exec(id) : null;
  return match?.[1] === noun ? Number(match[2]) : 0;
}

/** An act that needed no card is a row of the holds with a negative id. */
export const holdId = (row: number): string => (row < 0 ? toId("act", -row) : toId("hold", row));
export const holdRow = (id: string): number => toRow("hold", id) || -toRow("act", id) || 0;
