import type { Output } from "@vyre/daemon/client";
import { useState } from "preact/hooks";
import { orThrow, perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { useCatalogue } from "../slots/catalogue.js";
import { Badge } from "../ui/badge.js";
import { Button } from "../ui/button.js";
import { Empty } from "../ui/empty.js";
import { Item } from "../ui/item.js";
import { Loaded } from "../ui/loaded.js";
import { PAGE_SIZE, Pager } from "../ui/pager.js";
import { Ago } from "../ui/time.js";
import { toast } from "../ui/toasts.js";
import { Text } from "../value/text.js";
import { Brief } from "../value/value.js";
import { sentence } from "../waiting/words.js";

const STATES = {
  ready: "Cannot be undone",
  running: "Running",
  done: "Undone",
  failed: "Failed",
  unknown: "Outcome unknown",
};

function Entry({ entry }: { entry: Output<"undo.list">["entries"][number] }) {
  const { id, tool, input, inverse, at, state, blocked } = entry;
  const summary = useCatalogue().tools.find(({ name }) => name === inverse.tool)?.summary;
  async function undo(): Promise<void> {
    orThrow(await perform("undo.run", { id }));
    toast(`Undid ${tool}`);
  }
  return (
    <Item
      actions={({ busy, run }) =>
        state === "ready" && !blocked ? (
          <Button icon="undo" busy={busy} onClick={() => run(undo)}>
            Undo
          </Button>
        ) : (
          <Badge tone={state === "failed" || state === "unknown" ? "bad" : undefined}>{STATES[state]}</Badge>
        )
      }
    >
      <p>
        <strong>
          <Text>{tool}</Text>
        </strong>{" "}
        <Brief value={input} />
        <span class="muted small">
          {" · "}
          <Ago at={at} />
        </span>
      </p>
      <p class="muted small">
        {blocked ? (
          <Text>{sentence(blocked)}</Text>
        ) : (
          <>
            {state === "ready" ? "Undo will run" : "Undo ran"} <strong>{inverse.tool}</strong>
            {summary && <Text>{` (${summary})`}</Text>} with <Brief value={inverse.input} />
          </>
        )}
      </p>
    </Item>
  );
}

export function Undo() {
  const [trail, setTrail] = useState<number[]>([]);
  return (
    <Loaded from={useRead("undo.list", { before: trail.at(-1), limit: PAGE_SIZE }, ["audit", "modules", "operation"])}>
      {({ entries }) => (
        <div class="stack">
          {entries.length === 0 ? (
            <Empty icon="undo" title="Nothing to undo">
              When a module records how to take something back, you can do so here for 30 days.
            </Empty>
          ) : (
            <ul class="card rows">
              {entries.map((entry) => (
                <Entry key={entry.id} entry={entry} />
              ))}
            </ul>
          )}
          <Pager rows={entries} trail={trail} onChange={setTrail} />
        </div>
      )}
    </Loaded>
  );
}
