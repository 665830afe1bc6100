import { href, route } from "../shell/route.js";
import { cell, useCell } from "../ui/cell.js";
import { Dialog } from "../ui/dialog.js";
import { Loaded } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { HoldCard } from "./hold-card.js";
import { useHold } from "./use-hold.js";

/** The hold whose card lies over the page. Anything that a module drew can lead here, and no further. */
export const openHold = cell<string | undefined>(undefined);

// A link on the card leads to a page, which the card must not go on covering.
route.watch(() => openHold.set(undefined));

function OneHold({ id }: { id: string }) {
  return <Loaded from={useHold(id)}>{(hold) => <HoldCard hold={hold} />}</Loaded>;
}

export function HoldDialog() {
  const id = useCell(openHold);
  if (!id) return null;
  return (
    <Dialog title="At the Gate" onClose={() => openHold.set(undefined)}>
      <OneHold key={id} id={id} />
    </Dialog>
  );
}

export function HoldPage({ id }: { id: string }) {
  return (
    <Page title="At the Gate" lead={<a href={href()}>Everything that waits</a>}>
      <OneHold id={id} />
    </Page>
  );
}
