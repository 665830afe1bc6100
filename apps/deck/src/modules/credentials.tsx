import type { CredentialEntry } from "@vyre/contract";
import type { Output } from "@vyre/daemon/client";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { href } from "../shell/route.js";
import { Badge } from "../ui/badge.js";
import { Button } from "../ui/button.js";
import { Callout } from "../ui/callout.js";
import { Dialog } from "../ui/dialog.js";
import { Empty } from "../ui/empty.js";
import { Form, Input } from "../ui/form.js";
import { Item } from "../ui/item.js";
import { Loaded } from "../ui/loaded.js";
import { RemoveButton } from "../ui/remove-button.js";
import { Ago } from "../ui/time.js";
import { toast } from "../ui/toasts.js";
import { Text } from "../value/text.js";

interface Props {
  module: string;
  id: string;
  wanted?: CredentialEntry;
  stored?: Output<"vault.list">["credentials"][number];
}

function KeyForm({ module, id, stored, onClose }: Props & { onClose(): void }) {
  async function store(data: FormData): Promise<void> {
    const hosts = String(data.get("hosts"))
      .split(/[\s,]+/)
      .filter(Boolean);
    await perform("vault.set", {
      module,
      id,
      hosts,
      secret: String(data.get("secret")),
      auth: String(data.get("auth")),
    });
    toast(`Stored ${module}/${id}`);
    onClose();
  }
  return (
    <Dialog title={`The key ${module}/${id}`} onClose={onClose}>
      <div class="padded">
        <Form submit="Store" focus onSubmit={store}>
          <Input name="secret" label="Key" secret help="It is never shown again, and the module never sees it." />
          {/* Never filled from the manifest: where a key may go is the person's choice alone. */}
          <Input
            name="hosts"
            label="Send it only to"
            initial={stored?.hosts.join(", ")}
            placeholder="api.vendor.example"
            help="Hosts, separated by commas. Take them from the vendor's own documentation."
          />
          <Input
            name="auth"
            label="Attach it as"
            initial={stored?.auth ?? "bearer"}
            help="bearer, basic, header:<name> or query:<name>"
          />
        </Form>
      </div>
    </Dialog>
  );
}

function Credential(props: Props) {
  const { module, id, wanted, stored } = props;
  const [isSetting, setSetting] = useState(false);
  return (
    <Item
      actions={() => (
        <>
          {stored && (
            <RemoveButton what={`the key ${module}/${id}`} onRemove={() => perform("vault.remove", { module, id })}>
              Vyre keeps no copy. Whatever needs it fails until you store it again.
            </RemoveButton>
          )}
          <Button onClick={() => setSetting(true)}>{stored ? "Replace" : "Set key"}</Button>
          {isSetting && <KeyForm {...props} onClose={() => setSetting(false)} />}
        </>
      )}
    >
      <p>
        <strong>{id}</strong> {wanted && <Badge tone={wanted.optional ? undefined : "wait"}>Not set</Badge>}
      </p>
      {wanted && (
        <p class="muted small">
          <Text>{`${wanted.provider}: ${wanted.purpose}`}</Text>
        </p>
      )}
      {stored && (
        <p class="muted small">
          Sent only to {stored.hosts.join(", ")} · set <Ago at={stored.updatedAt} />
        </p>
      )}
    </Item>
  );
}

export function Credentials({ module }: { module: string }) {
  return (
    <Loaded from={useRead("vault.list", { module })}>
      {({ credentials, missing, vault }) =>
        credentials.length + missing.length === 0 ? (
          <Empty icon="key" title="It needs no key">
            A module that calls a vendor's API declares a credential, and you store its key here.
          </Empty>
        ) : (
          <div class="stack">
            {vault.state === "locked" && (
              <Callout tone="wait">
                The vault is locked. <a href={href("settings")}>Unlock it</a>
              </Callout>
            )}
            <ul class="card rows">
              {missing.map((entry) => (
                <Credential key={entry.id} module={module} id={entry.id} wanted={entry} />
              ))}
              {credentials.map((stored) => (
                <Credential key={stored.id} module={module} id={stored.id} stored={stored} />
              ))}
            </ul>
          </div>
        )
      }
    </Loaded>
  );
}
