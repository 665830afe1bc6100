import { useRead } from "../daemon/use-read.js";
import { SettingsForm } from "../settings/settings-form.js";
import { href } from "../shell/route.js";
import { Callout, Problem } from "../ui/callout.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { useAct } from "../ui/use-act.js";
import { Text } from "../value/text.js";
import { Credentials } from "./credentials.js";
import { Logs } from "./logs.js";
import { Missing } from "./missing.js";
import { Offers } from "./offers.js";
import { Overview } from "./overview.js";
import { ModuleState } from "./state.js";
import { Tools } from "./tools.js";

const TABS = { overview: "Overview", tools: "Tools", settings: "Settings", keys: "Keys", logs: "Logs" };

function Settings({ module }: { module: string }) {
  return (
    <Loaded from={useRead("settings.list", { module }, ["settings", "modules"])}>
      {({ settings }) =>
        settings.length > 0 ? (
          <SettingsForm settings={settings} />
        ) : (
          <Empty icon="settings" title="It has no settings">
            A setting that a module declares gets its form here.
          </Empty>
        )
      }
    </Loaded>
  );
}

export function ModulePage({ name, tab = "" }: { name: string; tab?: string }) {
  const reading = useRead("module.show", { name }, ["modules", "operation"]);
  const { missing = [] } = useRead("module.missing", {}, ["modules", "operation"]).data ?? {};
  const act = useAct();
  const row = reading.data?.module;
  const shown = Object.hasOwn(TABS, tab) ? tab : "overview";
  const tabs = Object.entries(TABS).map(([path, label]) => ({
    label,
    href: href("modules", name, path),
    current: path === shown,
  }));
  return (
    <Page
      title={name}
      lead={row && <Text>{`${row.version} · ${row.description}`}</Text>}
      actions={row && <ModuleState row={row} act={act} />}
      tabs={row && tabs}
    >
      <Problem failure={act.failure} />
      {row?.enabled && row.reason && (
        <Callout tone="bad">
          <Text>{row.reason}</Text>
        </Callout>
      )}
      <Missing lacks={missing.filter(({ module }) => module === name && shown === "overview")} />
      {row?.server && <Offers name={name} />}
      <Loaded from={reading}>
        {({ module }) => (
          <>
            {shown === "overview" && <Overview module={module} />}
            {shown === "tools" && <Tools module={name} />}
            {shown === "settings" && <Settings module={name} />}
            {shown === "keys" && <Credentials module={name} />}
            {shown === "logs" && <Logs module={name} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
