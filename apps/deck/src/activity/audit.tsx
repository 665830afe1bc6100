import type { AuditEntry } from "@vyre/services";
import { useRef, useState } from "preact/hooks";
import { useRead } from "../daemon/use-read.js";
import { useCatalogue } from "../slots/catalogue.js";
import { Badge, type Tone } from "../ui/badge.js";
import { Button } from "../ui/button.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { PAGE_SIZE, Pager } from "../ui/pager.js";
import { Select } from "../ui/select.js";
import { Clock } from "../ui/time.js";
import { Text } from "../value/text.js";
import { openHold } from "../waiting/one-hold.js";
import { didWhat, whoIs } from "./audit-words.js";

const FILTERS = { module: "Module", caller: "Caller", action: "Action", outcome: "Outcome" } as const;
const TONES: Record<string, Tone> = { held: "wait", error: "bad", failed: "bad", unknown: "bad", done: "good" };

type Key = keyof typeof FILTERS;

function Row({ entry }: { entry: AuditEntry }) {
  const { at, action, caller, module, tool, outcome, code, hold } = entry;
  // A step of a hold says how the hold stood just then, which is no news.
  const isTold = outcome !== undefined && outcome !== "ok" && outcome !== "running";
  return (
    <li class="entry-row">
      <Clock at={at} />
      <Text>{action === "settled" || action === "expired" ? "Vyre" : whoIs(caller)}</Text>
      <p>
        {didWhat(entry)}{" "}
        <strong>
          <Text>{tool ?? module ?? ""}</Text>
        </strong>{" "}
        {isTold && <Badge tone={TONES[outcome]}>{outcome === "error" ? code : outcome}</Badge>}
      </p>
      {hold && (
        <Button kind="quiet" label={`The card of ${hold}`} onClick={() => openHold.set(hold)}>
          {hold}
        </Button>
      )}
    </li>
  );
}

export function Audit() {
  const [filter, setFilter] = useState<Partial<Record<Key, string>>>({});
  const [trail, setTrail] = useState<number[]>([]);
  const [withCalls, setWithCalls] = useState(false);
  const decisions = !withCalls && filter.action !== "call";
  const reading = useRead("audit", { ...filter, decisions, before: trail.at(-1), limit: PAGE_SIZE }, ["audit"]);
  // The choices are the usual ones, and every value that has been on the page.
  const { current: choices } = useRef<Record<Key, Set<string>>>({
    module: new Set(),
    caller: new Set(["cli", "deck", "hook", "schedule"]),
    action: new Set(["call", "approved", "rejected", "expired", "settled"]),
    outcome: new Set(["ok", "held", "error", "done", "failed", "unknown"]),
  });
  const keys = Object.keys(FILTERS) as Key[];
  for (const entry of [...useCatalogue().tools, ...(reading.data?.entries ?? [])] as Partial<Record<Key, string>>[]) {
    for (const key of keys) if (entry[key]) choices[key].add(entry[key]);
  }
  function choose(key: Key, value: string): void {
    setFilter({ ...filter, [key]: value || undefined });
    setTrail([]);
  }
  return (
    <div class="stack">
      <div class="filters">
        {keys.map((key) => (
          <Select
            key={key}
            label={FILTERS[key]}
            none="Any"
            options={[...choices[key]].sort()}
            value={filter[key] ?? ""}
            onChange={(value) => choose(key, value)}
          />
        ))}
      </div>
      <div class="row">
        <p class="grow muted small">A hold's id opens its card, with what was sent.</p>
        <label class="row">
          <input
            type="checkbox"
            checked={withCalls}
            onChange={() => {
              setWithCalls(!withCalls);
              setTrail([]);
            }}
          />{" "}
          Every call too
        </label>
      </div>
      <Loaded from={reading}>
        {({ entries }) => (
          <>
            {entries.length === 0 ? (
              <Empty icon="activity" title={Object.values(filter).some(Boolean) ? "Nothing matches" : "Nothing yet"}>
                Every decision is listed here, with who took it.
              </Empty>
            ) : (
              <ol class="card rows" aria-label="Audit log">
                {entries.map((entry) => (
                  <Row key={entry.id} entry={entry} />
                ))}
              </ol>
            )}
            <Pager rows={entries} trail={trail} onChange={setTrail} />
          </>
        )}
      </Loaded>
    </div>
  );
}
