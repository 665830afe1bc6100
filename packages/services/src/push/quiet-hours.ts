const RANGE = /^([01]?\d|2[0-3]):([0-5]\d)\s*[-\u2013]\s*([01]?\d|2[0-4]):([0-5]\d)$/;
const DAY_MINUTES = 24 * 60;

/** Reads `"22:00-07:00"` as minutes after midnight. `"off"` and `""` are an empty range; anything else is `undefined`. */
export function parseQuietHours(text: string): { from: number; to: number } | undefined {
  if (/^\s*(off)?\s*$/i.test(text)) return { from: 0, to: 0 };
  const match = RANGE.exec(text.trim());
  if (!match) return undefined;
  const from = Number(match[1]) * 60 + Number(match[2]);
  const to = Number(match[3]) * 60 + Number(match[4]);
  return to <= DAY_MINUTES ? { from, to } : undefined;
}

/** Whether a moment falls in the quiet hours, by the local clock. The range may cross midnight. */
export function isQuiet(hours: string, at: number): boolean {
  const { from = 0, to = 0 } = parseQuietHours(hours) ?? {};
  const date = new Date(at);
  const minute = date.getHours() * 60 + date.getMinutes();
  return from <= to ? minute >= from && minute < to : minute >= from || minute < to;
}
