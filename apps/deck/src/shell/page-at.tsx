import type { VNode } from "preact";
import { ActivityPage } from "../activity/activity-page.js";
import { ModulePage } from "../modules/module-page.js";
import { ModulesPage } from "../modules/modules-page.js";
import { NowPage } from "../now/now-page.js";
import { ConfirmPage } from "../presence/confirm-page.js";
import { SettingsPage } from "../settings/settings-page.js";
import { ModuleFrame } from "../slots/module-frame.js";
import { Page } from "../ui/page.js";
import { HoldPage } from "../waiting/one-hold.js";
import { titleOf } from "./pages.js";

/** The page at an address. Any other address shows what waits. */
export function pageAt(page: string, [first, second]: string[]): VNode | undefined {
  if (page === "now") return <NowPage />;
  if (page === "modules") return first ? <ModulePage key={first} name={first} tab={second} /> : <ModulesPage />;
  if (page === "activity") return <ActivityPage tab={first} />;
  if (page === "settings") return <SettingsPage />;
  if (page === "hold" && first) return <HoldPage key={first} id={first} />;
  if (page === "confirm" && first) return <ConfirmPage key={first} id={first} />;
  if (page !== "view" || !first || !second) return undefined;
  return (
    <Page key={`${first}/${second}`} title={titleOf(second)}>
      <ModuleFrame module={first} kind="view" name={second} />
    </Page>
  );
}
