import type { Ask } from "@vyre/gate";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { useCatalogue } from "../slots/catalogue.js";
import { Badge } from "../ui/badge.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Empty } from "../ui/empty.js";
import { Item } from "../ui/item.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { Ago } from "../ui/time.js";
import { Text } from "../value/text.js";
import { AskForm } from "./ask-form.js";

function termsOf(ask: Ask): string {
  const fixed = Object.entries(ask.input).map(([key, value]) => `${key} is ${JSON.stringify(value)}`);
  const open = ask.standing
    ? [...Object.entries(ask.max).map(([key, most]) => `${key} up to ${most}`), ...ask.free.map((key) => `any ${key}`)]
    : [];
  return [...fixed, ...open].join(", ") || "no arguments";
}

function AskItem({ ask }: { ask: Ask }) {
  return (
    <Item
      actions={({ busy, run }) => (
        <Button busy={busy} onClick={() => run(() => perform("asks.revoke", { id: ask.id }))}>
          Revoke
        </Button>
      )}
    >
      <p>
        <strong>{ask.tool}</strong> <Text>{termsOf(ask)}</Text> {ask.standing && <Badge>Standing</Badge>}
      </p>
      <p class="muted small">
        For {ask.agent ?? "any agent"} ·{" "}
        {ask.standing ? `${ask.usedToday ?? 0} of ${ask.perDay} used today` : "once, lapses "}
        {ask.expiresAt && <Ago at={ask.expiresAt} />}
      </p>
    </Item>
  );
}

export function Asks() {
  const [isAdding, setAdding] = useState(false);
  const tools = useCatalogue().tools.filter(({ outward, reach }) => outward || reach === "asked");
  const add = tools.length > 0 && (
    <Button icon="plus" onClick={() => setAdding(true)}>
      Standing ask
    </Button>
  );
  return (
    <Section title="Allowed in advance" lead="A call within an ask's bounds runs without a card." actions={add}>
      <Loaded from={useRead("asks.list", {}, ["gate"], { everyMs: 60_000 })}>
        {({ asks }) =>
          asks.length === 0 ? (
            <Empty icon="check" title="No asks">
              If you keep approving the same thing, add a standing ask with bounds, such as up to 50 kg twice a day.
            </Empty>
          ) : (
            <ul class="card rows">
              {asks.map((ask) => (
                <AskItem key={ask.id} ask={ask} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {isAdding && (
        <Dialog title="A standing ask" onClose={() => setAdding(false)}>
          <AskForm tools={tools} onDone={() => setAdding(false)} />
        </Dialog>
      )}
    </Section>
  );
}
