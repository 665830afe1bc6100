import { useRead } from "../daemon/use-read.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { SpendChart } from "./spend-chart.js";

export function Spend() {
  return (
    <Loaded from={useRead("spend", {}, ["audit", "events", "modules"], { everyMs: 60_000 })}>
      {({ today, days }) => {
        const modules = [...new Set([...today, ...days].map(({ module }) => module))];
        if (modules.length === 0) {
          return (
            <Empty icon="activity" title="No module may spend">
              A module that asks a model or pays for an API declares a daily cap. Its spend is charted here against it.
            </Empty>
          );
        }
        return (
          <div class="stack">
            {modules.map((module) => (
              <SpendChart
                key={module}
                module={module}
                capUsd={today.find((row) => row.module === module)?.capUsd}
                days={days.filter((day) => day.module === module)}
              />
            ))}
            <p class="muted small">
              A model call is priced from its tokens at your prices. Any other cost is the module's own report. Days are
              UTC.
            </p>
          </div>
        );
      }}
    </Loaded>
  );
}
