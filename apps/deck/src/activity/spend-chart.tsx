import type { SpendDay } from "@vyre/services";
import { Badge } from "../ui/badge.js";
import { Text } from "../value/text.js";
import { sentence } from "../waiting/words.js";
import { amount, dollars, lastDays } from "./spend-days.js";

const dayName = (day: string): string =>
  new Date(day).toLocaleDateString(undefined, { month: "short", day: "numeric", timeZone: "UTC" });

/** One module's daily spend, against its cap. */
export function SpendChart({ module, capUsd, days }: { module: string; capUsd?: number; days: SpendDay[] }) {
  const bars = lastDays(days, 30, Date.now());
  const today = bars.at(-1);
  const spent = today?.usd ?? 0;
  const highest = Math.max(...bars.map(({ usd }) => usd));
  const total = bars.reduce((sum, { usd }) => sum + usd, 0);
  const estimated = bars.reduce((sum, { estimatedUsd = 0 }) => sum + estimatedUsd, 0);
  const share = (usd: number): string => `${(100 * usd) / (Math.max(highest, capUsd ?? 0) || 1)}%`;
  const capped = (usd: number): boolean => capUsd !== undefined && usd > 0 && usd >= capUsd;
  return (
    <figure class="card padded stack">
      <figcaption class="row">
        <strong class="grow">{module}</strong>
        {capped(spent) && <Badge tone="wait">Cap reached</Badge>}
        <span>
          <strong>{today && amount(today)}</strong>
          <span class="muted">{capUsd !== undefined && ` of ${dollars(capUsd)}`} today</span>
        </span>
      </figcaption>
      <div>
        <div
          class="chart"
          role="img"
          aria-label={`${amount({ usd: total, estimatedUsd: estimated })} in 30 days. The highest day: ${dollars(highest)}`}
        >
          {capUsd !== undefined && (
            <div class="cap" style={{ bottom: share(capUsd) }}>
              Today's cap {dollars(capUsd)}
            </div>
          )}
          {bars.map(({ day, usd, estimatedUsd = 0 }) => (
            <div
              key={day}
              class={capped(usd) ? "bar capped" : usd > 0 ? "bar" : "bar none"}
              title={`${dayName(day)}: ${amount({ usd, estimatedUsd })}`}
              style={{ height: share(usd) }}
            >
              {estimatedUsd > 0 && <div class="estimated" style={{ height: `${(100 * estimatedUsd) / usd}%` }} />}
            </div>
          ))}
        </div>
        <div class="axis">
          <span>{bars[0] && dayName(bars[0].day)}</span>
          <span>{sentence(amount({ usd: total, estimatedUsd: estimated }))} in 30 days</span>
          <span>Today</span>
        </div>
      </div>
      {estimated > 0 && (
        <p class="muted small legend">
          <span class="estimated" />
          {dollars(estimated)} is not measured: it is the most that model calls could have cost, where no count came
          back.
        </p>
      )}
      {today && today.purposes.length > 0 && (
        <ul class="small" aria-label="Today, by purpose">
          {today.purposes.map(({ purpose, usd }) => (
            <li key={purpose} class="item">
              <span class="grow muted">
                <Text>{purpose}</Text>
              </span>
              {dollars(usd)}
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}
