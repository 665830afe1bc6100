import { perform } from "../daemon/perform.js";
import { signOut } from "../daemon/request.js";
import { useRead } from "../daemon/use-read.js";
import { Passkeys } from "../presence/passkeys.js";
import { useCatalogue } from "../slots/catalogue.js";
import { Button } from "../ui/button.js";
import { Form, Input } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { Page, Section } from "../ui/page.js";
import { Connections } from "./connections.js";
import { Hosts } from "./hosts.js";
import { Model } from "./model.js";
import { SettingsForm } from "./settings-form.js";

/** The owners of Vyre's own settings. No module may take these names. */
const OWN = /^(?:push|modules)\./;

function Unlock() {
  if (useRead("vault.list", {}).data?.vault.state !== "locked") return null;
  return (
    <Section title="The vault is locked" lead="Nothing that needs a key can run until you unlock it.">
      <div class="card padded">
        <Form
          submit="Unlock"
          onSubmit={(data) => perform("vault.unlock", { passphrase: String(data.get("passphrase")) || undefined })}
        >
          <Input name="passphrase" label="Passphrase" secret optional />
        </Form>
      </div>
    </Section>
  );
}

export function SettingsPage() {
  const slots = useCatalogue().slots.filter(({ kind }) => kind === "settings");
  return (
    <Page title="Settings" actions={<Button onClick={signOut}>Sign out</Button>}>
      <Unlock />
      <Passkeys />
      <Model />
      <Connections />
      <Hosts />
      <Loaded from={useRead("settings.list", {}, ["settings", "modules"])}>
        {({ settings }) => (
          <>
            <Section title="Vyre">
              <SettingsForm settings={settings.filter(({ key }) => OWN.test(key))} />
            </Section>
            {slots.map(({ module }) => (
              <Section key={module} title={module}>
                <SettingsForm settings={settings.filter(({ key }) => key.startsWith(`${module}.`))} />
              </Section>
            ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}
