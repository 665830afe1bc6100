import { useEffect, useRef, useState } from "preact/hooks";
import { link } from "../daemon/request.js";
import { useRead } from "../daemon/use-read.js";
import { useHoldNotifications } from "../now/notifications.js";
import { commandsOf } from "../palette/commands.js";
import { Palette } from "../palette/palette.js";
import { CatalogueContext, useReadCatalogue } from "../slots/catalogue.js";
import { RunDialog } from "../slots/run-dialog.js";
import { useCell } from "../ui/cell.js";
import { Icon } from "../ui/icon.js";
import { HoldDialog } from "../waiting/one-hold.js";
import { WaitingPage } from "../waiting/waiting-page.js";
import { focusHeading, usePaletteKeys } from "./keys.js";
import { pageAt } from "./page-at.js";
import { route } from "./route.js";
import { Side } from "./side.js";

export function Shell() {
  const [page = "waiting", ...rest] = useCell(route);
  const isGone = useCell(link) === "gone";
  const catalogue = useReadCatalogue();
  const gate = useRead("gate.list", { limit: 1000 }, ["gate", "operation"]);
  const refusals = useRead("refusals.list", {}, ["gate"]).data?.refusals ?? [];
  const holds = {
    ...gate,
    data: gate.data && [...gate.data.unknown, ...gate.data.failed, ...gate.data.holds.toReversed()],
  };
  const waiting = (holds.data?.length ?? 0) + refusals.length;
  const [isFinding, setFinding] = useState(false);
  const address = [page, ...rest].join("/");
  const shown = useRef(address);

  usePaletteKeys(() => setFinding(true));
  useHoldNotifications(gate.data?.holds);
  useEffect(() => {
    document.title = waiting > 0 ? `(${waiting}) Vyre` : "Vyre";
  }, [waiting]);
  useEffect(() => {
    // A change of page is not a page load, so the browser does neither of these by itself.
    if (shown.current !== address) {
      scrollTo(0, 0);
      if (!document.activeElement?.closest(".tabs")) focusHeading();
    }
    shown.current = address;
  }, [address]);

  return (
    <CatalogueContext.Provider value={catalogue}>
      <div class="shell">
        <button type="button" class="button skip" onClick={focusHeading}>
          Skip to the page
        </button>
        <Side path={[page, ...rest]} waiting={waiting} onFind={() => setFinding(true)} />
        <main>
          {isGone && (
            <div class="callout bad gone" role="alert">
              <Icon name="alert" />
              <p>
                <strong>Vyre is not running.</strong> Start it with <code>vyre up</code> and this page reconnects.
              </p>
            </div>
          )}
          <div inert={isGone}>{pageAt(page, rest) ?? <WaitingPage holds={holds} refusals={refusals} />}</div>
        </main>
      </div>
      {isFinding && <Palette commands={commandsOf(catalogue)} onClose={() => setFinding(false)} />}
      <RunDialog />
      <HoldDialog />
    </CatalogueContext.Provider>
  );
}
