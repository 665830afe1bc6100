import { useState } from "preact/hooks";
import { useRead } from "../daemon/use-read.js";
import { href } from "../shell/route.js";
import { Button } from "../ui/button.js";
import { Empty } from "../ui/empty.js";
import { Item } from "../ui/item.js";
import { Loaded } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { Text } from "../value/text.js";
import { InstallDialog } from "./install-dialog.js";
import { useOffers } from "./offers.js";
import { ServerDialog } from "./server-dialog.js";
import { ModuleState } from "./state.js";

function Needs({ module, kinds }: { module: string; kinds: string[] }) {
  if (kinds.length === 0) return null;
  return (
    <a class="small warn" href={href("modules", module)}>
      Has no {[...new Set(kinds)].join(" or ")} yet
    </a>
  );
}

export function ModulesPage() {
  const [adding, setAdding] = useState<"module" | "server">();
  const { missing = [] } = useRead("module.missing", {}, ["modules", "operation"]).data ?? {};
  const offers = useOffers();
  const close = (): void => setAdding(undefined);
  const add = (
    <div class="row actions">
      <Button icon="plus" onClick={() => setAdding("module")}>
        Add a module
      </Button>
      <Button kind="primary" icon="plus" onClick={() => setAdding("server")}>
        Add a server
      </Button>
    </div>
  );
  return (
    <Page title="Modules" lead="Each may do only what its card says." actions={add}>
      <Loaded from={useRead("module.list", {}, ["modules", "operation"])}>
        {({ modules }) =>
          modules.length === 0 ? (
            <Empty icon="modules" title="No modules yet" command="vyre module new notes">
              Add an MCP server that you already use, or a module. To write your own, start here:
            </Empty>
          ) : (
            <ul class="card rows">
              {modules.map((row) => (
                <Item key={row.name} actions={(act) => <ModuleState row={row} act={act} />}>
                  <div class="linked">
                    <a class="cover" href={href("modules", row.name)}>
                      {row.name}
                    </a>{" "}
                    <span class="muted small">{row.version}</span>
                    <p class="muted">
                      <Text>{(row.enabled && row.reason) || row.description}</Text>
                    </p>
                  </div>
                  <Needs
                    module={row.name}
                    kinds={missing.flatMap(({ module, kind }) => (module === row.name ? kind : []))}
                  />
                  {offers.some(({ module }) => module === row.name) && (
                    <a class="small warn" href={href("modules", row.name)}>
                      Asks for more
                    </a>
                  )}
                </Item>
              ))}
            </ul>
          )
        }
      </Loaded>
      {adding === "module" && <InstallDialog onClose={close} />}
      {adding === "server" && <ServerDialog onClose={close} />}
    </Page>
  );
}
