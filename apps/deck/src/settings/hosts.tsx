import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Form, Input, typed } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { RemoveButton } from "../ui/remove-button.js";
import { Text } from "../value/text.js";

export function Hosts() {
  const [isAdding, setAdding] = useState(false);
  async function map(data: FormData): Promise<void> {
    await perform("hosts.map", { host: typed(data, "host") ?? "", origin: typed(data, "origin") ?? "" });
    setAdding(false);
  }
  return (
    <Section
      title="Host mappings"
      lead="What modules send to a mapped host goes to your address instead, with its keys."
      actions={
        <Button icon="plus" label="Add a host mapping" onClick={() => setAdding(true)}>
          Add
        </Button>
      }
    >
      <Loaded from={useRead("hosts.list", {})}>
        {({ hosts }) => (
          <ul class="card rows">
            {hosts.length === 0 && <li class="muted">None.</li>}
            {hosts.map(({ host, origin }) => (
              <li key={host} class="item">
                <p class="grow">
                  <strong>{host}</strong> <span class="muted">goes to</span> <Text>{origin}</Text>
                </p>
                <RemoveButton what={`the mapping of ${host}`} onRemove={() => perform("hosts.unmap", { host })}>
                  From now on, requests go to the real {host}.
                </RemoveButton>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {isAdding && (
        <Dialog title="Map a host" onClose={() => setAdding(false)}>
          <div class="padded">
            <Form submit="Map it" focus onSubmit={map}>
              <Input name="host" label="Host" placeholder="api.flourco.example" />
              <Input name="origin" label="Goes to" placeholder="http://127.0.0.1:8080" />
            </Form>
          </div>
        </Dialog>
      )}
    </Section>
  );
}
