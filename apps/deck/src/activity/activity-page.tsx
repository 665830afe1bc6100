import { href } from "../shell/route.js";
import { Page } from "../ui/page.js";
import { Asks } from "./asks.js";
import { Audit } from "./audit.js";
import { Memory } from "./memory.js";
import { Spend } from "./spend.js";
import { Undo } from "./undo.js";

const TABS = [
  { path: "audit", label: "Audit log", Content: Audit },
  { path: "undo", label: "Undo", Content: Undo },
  { path: "memory", label: "Memory", Content: Memory },
  { path: "asks", label: "Asks", Content: Asks },
  { path: "spend", label: "Spend", Content: Spend },
] as const;

export function ActivityPage({ tab }: { tab?: string }) {
  const shown = TABS.find(({ path }) => path === tab) ?? TABS[0];
  const tabs = TABS.map(({ path, label }) => ({ label, href: href("activity", path), current: path === shown.path }));
  return (
    <Page title="Activity" lead="What was done, what is remembered and what you have allowed." tabs={tabs}>
      <shown.Content />
    </Page>
  );
}
