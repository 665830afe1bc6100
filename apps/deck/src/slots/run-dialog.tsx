import type { Answer, ToolInfo } from "@vyre/contract";
import { useEffect, useRef, useState } from "preact/hooks";
import { orThrow, perform } from "../daemon/perform.js";
import { SchemaForm } from "../form/schema-form.js";
import { Problem } from "../ui/callout.js";
import { cell, useCell } from "../ui/cell.js";
import { Dialog } from "../ui/dialog.js";
import { useAct } from "../ui/use-act.js";
import { Text } from "../value/text.js";
import { InResult, Value } from "../value/value.js";
import { openHold } from "../waiting/one-hold.js";
import { useCatalogue } from "./catalogue.js";
import { Rendered } from "./rendered.js";

interface Run {
  tool: ToolInfo;
  /** The module whose slash command led here. Without it, the person picked the tool by its own name. */
  drawnBy?: string;
}

/** The tool whose form lies over the page. */
export const openRun = cell<Run | undefined>(undefined);

function Runner({ tool, drawnBy }: Run) {
  const { name, description, input: schema, outward, reach, cost } = tool;
  const [answer, setAnswer] = useState<Answer>();
  const result = useRef<HTMLDivElement>(null);
  const first = useAct();
  const isRendered = useCatalogue().slots.some((slot) => slot.kind === "renderer" && slot.name === name);

  async function call(input: unknown): Promise<void> {
    setAnswer(undefined);
    // Neither operation is `confirmed`, so an outward tool is held and only the Gate's card can run it.
    const sent = drawnBy
      ? perform("slot.call", { module: drawnBy, tool: name, input })
      : perform("call", { tool: name, input });
    const got = orThrow(await sent);
    if (!got.held) return setAnswer(got);
    openRun.set(undefined);
    openHold.set(got.held);
  }
  useEffect(() => {
    const takesNothing = Object.keys(schema.properties ?? {}).length === 0;
    if (drawnBy && takesNothing && reach === "anyone" && !cost) void first.run(() => call({}));
  }, []);
  // Under a long form the answer would land out of sight, as if nothing had happened.
  useEffect(() => void (answer && result.current?.scrollIntoView({ block: "nearest" })), [answer]);

  return (
    <div class="padded stack">
      <p class="muted clipped">
        <Text>{description}</Text>
      </p>
      <SchemaForm schema={schema} submit={outward ? "Review at the Gate" : "Run"} focus onSubmit={call} />
      <Problem failure={answer ? undefined : first.failure} />
      <div ref={result} class="stack result" role="status" aria-label="Result">
        <InResult.Provider value>
          {answer && (isRendered ? <Rendered tool={name} data={answer.data} /> : <Value value={answer.data} />)}
        </InResult.Provider>
      </div>
    </div>
  );
}

export function RunDialog() {
  const run = useCell(openRun);
  if (!run) return null;
  return (
    <Dialog title={run.tool.name} onClose={() => openRun.set(undefined)}>
      <Runner {...run} />
    </Dialog>
  );
}
