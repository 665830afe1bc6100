import type { HoldView } from "@vyre/daemon/client";
import type { Refusal } from "@vyre/gate";
import type { Reading } from "../daemon/use-read.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { Decided } from "./decided.js";
import { Queue } from "./queue.js";
import { Refusals } from "./refusals.js";

export function WaitingPage({ holds, refusals }: { holds: Reading<HoldView[]>; refusals: Refusal[] }) {
  return (
    <Page title="Waiting" lead="Nothing here happens until you approve it.">
      <Loaded from={holds}>
        {(listed) => (
          <>
            <Queue holds={listed} />
            {listed.length + refusals.length === 0 && (
              <Empty icon="check" title="Nothing is waiting">
                When an agent wants to send, post, pay or delete as you, its card appears here for you to decide.
              </Empty>
            )}
            <Refusals refusals={refusals} />
            <Decided />
          </>
        )}
      </Loaded>
    </Page>
  );
}
