import { useEffect, useState } from "preact/hooks";

const MINUTE = 60_000;
const UNITS = [
  ["day", 24 * 60 * MINUTE],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
] as const;
const relative = new Intl.RelativeTimeFormat("en");
const exact = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
  hourCycle: "h23",
});

function distance(ms: number): string {
  const found = UNITS.find(([, size]) => Math.abs(ms) >= size);
  if (found) return relative.format(Math.round(ms / found[1]), found[0]);
  return ms > 5_000 ? "in under a minute" : "just now";
}

/** Such as "3 minutes ago" or "in 7 days", kept current. */
export function Ago({ at }: { at: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), MINUTE / 2);
    return () => clearInterval(timer);
  }, []);
  return (
    <time dateTime={new Date(at).toISOString()} title={exact.format(at)}>
      {distance(at - Date.now())}
    </time>
  );
}

export function Clock({ at }: { at: number }) {
  return (
    <time class="muted" dateTime={new Date(at).toISOString()}>
      {exact.format(at)}
    </time>
  );
}
