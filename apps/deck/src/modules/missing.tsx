import type { Output } from "@vyre/daemon/client";
import { useState } from "preact/hooks";
import { ConnectionDialog } from "../settings/connections.js";
import { ModelDialog } from "../settings/model.js";
import { go } from "../shell/route.js";
import { Button } from "../ui/button.js";
import { Callout } from "../ui/callout.js";

type Lack = Output<"module.missing">["missing"][number];

const WORDS = {
  key: (name: string) => [`Its key ${name} is not set.`, "Set it"],
  connection: (name: string) => [`It has no connection to ${name}.`, "Connect"],
  model: () => ["No model is set. If it asks one, that call fails.", "Set the model"],
};

/** What a module declares and the person has not given it yet, each with the way to give it. */
export function Missing({ lacks }: { lacks: Lack[] }) {
  const [giving, setGiving] = useState<Lack>();
  const close = (): void => setGiving(undefined);
  if (lacks.length === 0) return null;
  return (
    <div class="section">
      {lacks.map((lack) => {
        const [problem, mend] = WORDS[lack.kind](lack.name);
        return (
          <Callout key={`${lack.kind} ${lack.name}`} tone="wait">
            <div class="item">
              <p class="grow">{problem}</p>
              <Button onClick={() => (lack.kind === "key" ? go("modules", lack.module, "keys") : setGiving(lack))}>
                {mend}
              </Button>
            </div>
          </Callout>
        );
      })}
      {giving?.kind === "model" && <ModelDialog onClose={close} />}
      {giving?.kind === "connection" && <ConnectionDialog provider={giving.name} onClose={close} />}
    </div>
  );
}
