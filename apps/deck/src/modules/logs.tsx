import { useState } from "preact/hooks";
import { useRead } from "../daemon/use-read.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { Select } from "../ui/select.js";
import { Clock } from "../ui/time.js";
import { Text } from "../value/text.js";

const LEVELS = ["debug", "info", "warn", "error"] as const;

export function Logs({ module }: { module: string }) {
  const [level, setLevel] = useState<(typeof LEVELS)[number]>("debug");
  const reading = useRead("logs", { module, level }, ["audit"], { everyMs: 2_000 });
  return (
    <div class="stack">
      <div class="row">
        <Select label="From level" options={LEVELS} value={level} onChange={setLevel} />
      </div>
      <Loaded from={reading}>
        {({ lines }) =>
          lines.length === 0 ? (
            <Empty icon="activity" title="Nothing logged">
              What the module logs or prints appears here as it happens, newest first.
            </Empty>
          ) : (
            <ol class="card log" aria-label="Log, newest first">
              {lines.toReversed().map(({ id, at, level: its, message, extra }) => (
                <li key={id}>
                  <Clock at={at} />
                  <span class={its}>{its}</span>
                  <Text>{extra === undefined ? message : `${message} ${JSON.stringify(extra)}`}</Text>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </div>
  );
}
