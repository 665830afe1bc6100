import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { Badge } from "../ui/badge.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Form, Input } from "../ui/form.js";
import { Item } from "../ui/item.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { RemoveButton } from "../ui/remove-button.js";
import { Ago } from "../ui/time.js";
import { plain } from "../value/pieces.js";
import { Text } from "../value/text.js";
import { makePasskey } from "./passkey.js";

function RecoveryCode({ code, onClose }: { code: string; onClose(): void }) {
  return (
    <Dialog title="Your recovery code" onClose={onClose}>
      <div class="padded stack">
        <p>
          If you lose every passkey, <code>vyre passkey recover</code> takes this code and removes them. It is shown
          only now. Keep it where no agent can read it: on paper, or in a password manager.
        </p>
        <code class="command headline">{code}</code>
        <div class="row">
          <Button kind="primary" onClick={onClose}>
            I have kept it
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

export function Passkeys() {
  const [code, setCode] = useState<string>();
  const reading = useRead("passkey.list", {});
  const isOn = Boolean(reading.data?.passkeys.length);
  async function add(data: FormData, form: HTMLFormElement): Promise<void> {
    setCode((await perform("passkey.add", await makePasskey(String(data.get("name"))))).recoveryCode);
    form.reset();
  }
  return (
    <Section
      title="Passkeys"
      lead={
        isOn
          ? "Approvals, installs, keys and anything else that acts outside or widens what is allowed need one."
          : "Without one, an agent with a shell can run vyre and approve its own holds. With one, each approval needs you."
      }
      actions={reading.data && <Badge tone={isOn ? "good" : "wait"}>{isOn ? "Required" : "Off"}</Badge>}
    >
      <Loaded from={reading}>
        {({ passkeys }) => (
          <ul class="card rows">
            {passkeys.map(({ id, name, at, usedAt }) => (
              <Item
                key={id}
                actions={() => (
                  <RemoveButton what={`the passkey ${plain(name)}`} onRemove={() => perform("passkey.remove", { id })}>
                    {passkeys.length > 1
                      ? "It will confirm nothing more."
                      : "It is your last. Without it, an agent with a shell can approve its own holds."}
                  </RemoveButton>
                )}
              >
                <strong>
                  <Text>{name}</Text>
                </strong>
                <p class="muted small">
                  Added <Ago at={at} /> ·{" "}
                  {usedAt ? (
                    <>
                      last used <Ago at={usedAt} />
                    </>
                  ) : (
                    "not used yet"
                  )}
                </p>
              </Item>
            ))}
            <li class="roomy" key="add">
              <Form submit={isOn ? "Add another passkey" : "Add a passkey"} onSubmit={add}>
                <Input name="name" label="Name of the device" initial={isOn ? "" : "This computer"} />
              </Form>
            </li>
          </ul>
        )}
      </Loaded>
      {code && <RecoveryCode code={code} onClose={() => setCode(undefined)} />}
    </Section>
  );
}
