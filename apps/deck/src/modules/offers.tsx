import type { Staged } from "@vyre/installer";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { Button } from "../ui/button.js";
import { Callout, Problem } from "../ui/callout.js";
import { Dialog } from "../ui/dialog.js";
import { useAct } from "../ui/use-act.js";
import { Text } from "../value/text.js";
import { Install } from "./install-dialog.js";

/** What servers have asked for. A refused request is announced only as the call that made it. */
export const useOffers = (name?: string) =>
  useRead("server.offers", { name }, ["audit", "modules", "operation"]).data?.offers ?? [];

/** The hosts that a server was refused and the tools that it changed, each to be reviewed as an update. */
export function Offers({ name }: { name: string }) {
  const [offer] = useOffers(name);
  const [staged, setStaged] = useState<Staged>();
  const { busy, failure, run } = useAct();
  const close = (): void => setStaged(undefined);
  function cancel(): void {
    if (staged) perform("module.discard", { id: staged.id }).catch(() => {});
    close();
  }
  if (!offer && !staged) return null;
  const { hosts = [], tools = [] } = offer ?? {};
  const wishes = [
    ...hosts.map(({ host }) => ({ words: `It tried to reach ${host}, and was refused.`, hosts: [host] })),
    ...(tools.length > 0
      ? [{ words: `These tools have changed, and are withheld: ${tools.join(", ")}.`, hosts: [] }]
      : []),
  ];
  return (
    <div class="section">
      {wishes.map(({ words, hosts }) => (
        <Callout key={words} tone="wait">
          <div class="item">
            <p class="grow">
              <Text>{words}</Text>
            </p>
            <Button busy={busy} onClick={() => run(() => perform("server.allow", { name, hosts }).then(setStaged))}>
              Review
            </Button>
          </div>
        </Callout>
      ))}
      <Problem failure={failure} />
      {staged && (
        <Dialog title={`Allow ${name} more`} onClose={cancel}>
          <div class="padded">
            <Install staged={staged} onCancel={cancel} onDone={close} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
