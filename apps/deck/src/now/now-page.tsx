import { useRead } from "../daemon/use-read.js";
import { href } from "../shell/route.js";
import { useCatalogue } from "../slots/catalogue.js";
import { ModuleFrame } from "../slots/module-frame.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { Text } from "../value/text.js";
import { Notices } from "./notices.js";
import { NotifyButton } from "./notifications.js";

/** Each read calls the modules' tools, and a tool may cause a change itself. */
const PACE = { everyMs: 60_000, restMs: 2_000 };

export function NowPage() {
  const panels = useCatalogue().slots.filter(({ kind }) => kind === "panel");
  return (
    <Page title="Now" lead="What your modules have to show." actions={<NotifyButton />}>
      <Loaded from={useRead("slot.now", {}, ["events", "operation", "settings"], PACE)}>
        {({ cards }) =>
          cards.length === 0 ? (
            panels.length === 0 && (
              <Empty icon="now" title="No cards yet">
                A module with a <code>now:</code> slot keeps a card here. <a href={href("modules")}>Add a module</a>
              </Empty>
            )
          ) : (
            <ul class="tiles">
              {cards.map(({ module, tool, title, detail, meta }) => (
                <li key={tool} class="card padded tile clipped">
                  <strong class="headline">
                    <Text>{title}</Text>
                  </strong>
                  {detail && <Text>{detail}</Text>}
                  <p class="muted small">
                    <a href={href("modules", module)}>{module}</a>
                    {meta && <Text>{` · ${meta}`}</Text>}
                  </p>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {panels.map((slot) => (
        <ModuleFrame key={`${slot.module}/${slot.name}`} module={slot.module} kind="panel" name={slot.name} />
      ))}
      <Notices />
    </Page>
  );
}
