import type { Output } from "@vyre/daemon/client";
import type { Refusal } from "@vyre/gate";
import { useState } from "preact/hooks";
import type { Reading } from "../daemon/use-read.js";
import { Button } from "../ui/button.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { Decided } from "./decided.js";
import { HoldCard } from "./hold-card.js";
import { Refusals } from "./refusals.js";

const PAGE = 20;

export function WaitingPage({ gate, refusals }: { gate: Reading<Output<"gate.list">>; refusals: Refusal[] }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <Page title="Waiting" lead="Nothing here happens until you approve it.">
      <Loaded from={gate}>
        {({ holds, unknown }) => {
          // Oldest first: a new hold joins the end, and never slides under the pointer.
          const cards = [...unknown, ...holds.toReversed()];
          return (
            <>
              {cards.length + refusals.length === 0 && (
                <Empty icon="check" title="Nothing is waiting">
                  When an agent wants to send, post, pay or delete as you, its card appears here for you to decide.
                </Empty>
              )}
              {cards.length > 0 && (
                <div class="stack">
                  {cards.slice(0, shown).map((hold, at) => (
                    <HoldCard key={hold.id} hold={hold} place={at} />
                  ))}
                  {cards.length > shown && (
                    <Button onClick={() => setShown(shown + PAGE)}>
                      Show more of the other {cards.length - shown}
                    </Button>
                  )}
                </div>
              )}
              <Refusals refusals={refusals} above={cards.length} />
              <Decided />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
