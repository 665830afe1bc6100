import type { AuditEntry } from "@vyre/services";
import { useRef, useState } from "preact/hooks";
import { useRead } from "../daemon/use-read.js";
import { href } from "../shell/route.js";
import { useCatalogue } from "../slots/catalogue.js";
import { Badge, type Tone } from "../ui/badge.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { PAGE_SIZE, Pager } from "../ui/pager.js";
import { Select } from "../ui/select.js";
import { Table } from "../ui/table.js";
import { Clock } from "../ui/time.js";
import { Text } from "../value/text.js";

const FILTERS = { module: "Module", caller: "Caller", action: "Action", outcome: "Outcome" } as const;
const TONES: Record<string, Tone> = { held: "wait", error: "bad", failed: "bad", unknown: "bad", done: "good" };

type Key = keyof typeof FILTERS;

function Row({ entry: { at, action, caller, module, tool, outcome, code, hold } }: { entry: AuditEntry }) {
  return (
    <tr>
      <td>
        <Clock at={at} />
      </td>
      <td>
        <Text>{caller}</Text>
      </td>
      <td>{action}</td>
      <td>
        <Text>{tool ?? module ?? ""}</Text>
      </td>
      <td>{outcome && <Badge tone={TONES[outcome]}>{code ?? outcome}</Badge>}</td>
      <td>{hold && <a href={href("hold", hold)}>{hold}</a>}</td>
    </tr>
  );
}

export function Audit() {
  const [filter, setFilter] = useState<Partial<Record<Key, string>>>({});
  const [trail, setTrail] = useState<number[]>([]);
  const reading = useRead("audit", { ...filter, before: trail.at(-1), limit: PAGE_SIZE }, ["audit"]);
  // The choices are the usual ones, and every value that has been on the page.
  const { current: choices } = useRef<Record<Key, Set<string>>>({
    module: new Set(),
    caller: new Set(["cli", "deck", "hook"]),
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
      <Loaded from={reading}>
        {({ entries }) => (
          <>
            {entries.length === 0 ? (
              <Empty icon="activity" title={Object.values(filter).some(Boolean) ? "Nothing matches" : "Nothing yet"}>
                Every call and every decision is listed here, never with its content.
              </Empty>
            ) : (
              <Table label="Audit log">
                <thead>
                  <tr>
                    {["When", "Caller", "Action", "About", "Outcome", "Hold"].map((name) => (
                      <th key={name}>{name}</th>
                    ))}
                  </tr>
                </thead>
                <tbody class="unbroken">
                  {entries.map((entry) => (
                    <Row key={entry.id} entry={entry} />
                  ))}
                </tbody>
              </Table>
            )}
            <Pager rows={entries} trail={trail} onChange={setTrail} />
          </>
        )}
      </Loaded>
    </div>
  );
}
