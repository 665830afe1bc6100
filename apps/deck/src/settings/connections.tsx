import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { Badge } from "../ui/badge.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Form, Input, Lines, typed, typedLines } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { RemoveButton } from "../ui/remove-button.js";
import { Select } from "../ui/select.js";
import { toast } from "../ui/toasts.js";
import { Text } from "../value/text.js";

export function ConnectionDialog({ provider, onClose }: { provider?: string; onClose(): void }) {
  const [kind, setKind] = useState<"a URL" | "a command">("a URL");
  async function add(data: FormData): Promise<void> {
    const { connection } = await perform("connections.add", {
      provider: typed(data, "provider") ?? "",
      token: typed(data, "token"),
      reads: typedLines(data, "reads"),
      ...(kind === "a URL"
        ? { url: typed(data, "url") }
        : {
            command: typed(data, "command"),
            args: typedLines(data, "args"),
            tokenEnv: typed(data, "tokenEnv"),
            ...(data.has("trusted") ? { trusted: true } : { hosts: typedLines(data, "hosts") }),
          }),
    });
    toast(`Connected ${connection.provider}`);
    onClose();
  }
  return (
    <Dialog title="Add a connection" onClose={onClose}>
      <div class="padded">
        <Form submit="Connect" focus onSubmit={add}>
          <div class="filters">
            <Input name="provider" label="Provider" initial={provider} help="As the module names it." />
            <Select label="Reached by" options={["a URL", "a command"]} value={kind} onChange={setKind} />
          </div>
          {kind === "a URL" ? (
            <Input name="url" label="URL" placeholder="https://mcp.notes.example/mcp" />
          ) : (
            <>
              <Input name="command" label="Command" placeholder="node" />
              <Lines name="args" label="Arguments" />
              <Input name="tokenEnv" label="Variable for the token" optional placeholder="NOTES_TOKEN" />
              <Lines name="hosts" label="Hosts" help="A Node server runs behind the wall, and reaches only these." />
              <label class="item">
                <input type="checkbox" name="trusted" /> Run it with no wall, and give it the real token. Any other
                program needs this.
              </label>
            </>
          )}
          <Input name="token" label="Token" secret optional />
          <Lines name="reads" label="Tools that only read" help="They run without a card." />
        </Form>
      </div>
    </Dialog>
  );
}

export function Connections() {
  const [isAdding, setAdding] = useState(false);
  return (
    <Section
      title="Connections"
      lead="A vendor's MCP server, which modules that declare it may call."
      actions={
        <Button icon="plus" label="Add a connection" onClick={() => setAdding(true)}>
          Add
        </Button>
      }
    >
      <Loaded from={useRead("connections.list", {}, ["modules", "operation"])}>
        {({ connections }) => (
          <ul class="card rows">
            {connections.length === 0 && <li class="muted">None.</li>}
            {connections.map(({ provider, target, usedBy, reads, trusted }) => (
              <li key={provider} class="item">
                <div class="grow">
                  <strong>{provider}</strong> <Text>{target}</Text>
                  <p class="muted small">
                    Used by {usedBy.join(", ") || "no module"}
                    {reads.length > 0 && <Text>{` · reads without a card: ${reads.join(", ")}`}</Text>}
                  </p>
                </div>
                {trusted && <Badge tone="bad">No wall</Badge>}
                <RemoveButton
                  what={`the connection ${provider}`}
                  onRemove={() => perform("connections.remove", { provider })}
                >
                  Its token goes too, and calls to it fail until you add it again.
                </RemoveButton>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {isAdding && <ConnectionDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
