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
import { termsOf, timesOf } from "./ask-words.js";

function AskItem({ ask }: { ask: Ask }) {
  const isRule = ask.standing && ask.request !== undefined;
  const spent = Object.entries(ask.spentToday ?? {}).map(([key, sum]) => `, ${sum} ${key}`);
  const usage = `${timesOf(ask)} · ${ask.usedToday ?? 0} used today${spent.join("")}`;
  return (
    <Item
      actions={({ busy, run }) => (
        <Button busy={busy} onClick={() => run(() => perform("asks.revoke", { id: ask.id }))}>
          Revoke
        </Button>
      )}
    >
      <p>
        <strong>{ask.tool}</strong> <Text>{termsOf(ask)}</Text>{" "}
        {ask.standing && <Badge>{ask.request ? "Request rule" : "Standing"}</Badge>}
      </p>
      <p class="muted small">
        <Text>
          {[ask.id, isRule ? [] : `for ${ask.agent ?? "any agent"}`, ask.standing ? usage : "once, lapses "]
            .flat()
            .join(" · ")}
        </Text>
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
    <Section
      title="Allowed in advance"
      lead="A call within an ask's bounds, or a request that a rule names, runs without a card."
      actions={add}
    >
      <Loaded from={useRead("asks.list", {}, ["gate"], { everyMs: 60_000 })}>
        {({ asks }) =>
          asks.length === 0 ? (
            <Empty icon="check" title="No asks">
              If you keep approving the same thing, choose Always allow on its card, with bounds such as up to 50 kg
              twice a day.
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
