import { useCatalogue } from "../slots/catalogue.js";
import { openRun } from "../slots/run-dialog.js";
import { Badge } from "../ui/badge.js";
import { Button } from "../ui/button.js";
import { Empty } from "../ui/empty.js";
import { Text } from "../value/text.js";

const OUTWARD = { pay: "Pays as you", send: "Sends as you", post: "Posts as you", delete: "Deletes as you" };

/** The module's tools that the person can call, each with a form to try it. */
export function Tools({ module }: { module: string }) {
  const tools = useCatalogue().tools.filter((tool) => tool.module === module);
  if (tools.length === 0) {
    return (
      <Empty icon="modules" title="No tool to try">
        A module's tools are listed here while it is turned on.
      </Empty>
    );
  }
  return (
    <ul class="card rows">
      {tools.map((tool) => (
        <li key={tool.name} class="item">
          <div class="grow clipped">
            <p class="row">
              <strong>{tool.name}</strong>
              {tool.outward && <Badge tone="wait">{OUTWARD[tool.outward]}</Badge>}
              {tool.reach === "asked" && <Badge>Only when asked</Badge>}
              {tool.cost && <Badge>Costs money</Badge>}
            </p>
            <p class="muted small">
              <Text>{tool.summary ?? tool.description}</Text>
            </p>
          </div>
          <Button label={`Try ${tool.name}`} onClick={() => openRun.set({ tool })}>
            Try
          </Button>
        </li>
      ))}
    </ul>
  );
}
