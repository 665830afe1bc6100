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
import { Form, Input, typed } from "../ui/form.js";
import { Item } from "../ui/item.js";
import { Loaded } from "../ui/loaded.js";
import { RemoveButton } from "../ui/remove-button.js";
import { Ago } from "../ui/time.js";
import { toast } from "../ui/toasts.js";
import { Text } from "../value/text.js";
import { SignInDialog } from "./sign-in.js";

const VERBS = { key: ["Set key", "Replace"], oauth: ["Sign in", "Sign in again"] };

type Listed = Output<"vault.list">;

interface Props {
  module: string;
  id: string;
  /** Absent for a key that its module no longer declares. */
  entry?: Listed["declared"][number];
  stored?: Listed["credentials"][number];
}

function KeyForm({ module, id, entry, onClose }: Props & { onClose(): void }) {
  // It is refused when neither the person nor the module has named a host yet.
  const { data: binding, failure } = useRead("vault.binding", { module, id }, []);
  async function store(data: FormData): Promise<void> {
    const hosts =
      typed(data, "hosts")
        ?.split(/[\s,]+/)
        .filter(Boolean) ?? [];
    await perform("vault.set", { module, id, hosts, secret: String(data.get("secret")), auth: typed(data, "auth") });
    toast(`Stored ${module}/${id}`);
    onClose();
  }
  if (!binding && !failure) return null;
  return (
    <Dialog title={`The key ${module}/${id}`} onClose={onClose}>
      <div class="padded">
        <Form submit="Store" focus onSubmit={store}>
          {entry?.help && (
            <p class="muted">
              {module} says:{" "}
              <q>
                <Text>{entry.help}</Text>
              </q>
            </p>
          )}
          <Input name="secret" label="Key" secret help="It is never shown again, and the module never sees it." />
          <Input
            name="hosts"
            label="Send it only to"
            optional={binding?.unbound}
            initial={binding?.hosts.join(", ")}
            placeholder={binding?.unbound ? undefined : "api.vendor.example"}
            help="Hosts, separated by commas. Check them against the vendor's own documentation."
          />
          <Input
            name="auth"
            label="Attach it as"
            initial={binding?.auth ?? entry?.auth ?? "bearer"}
            help="bearer, basic, path, header:<name> or query:<name>"
          />
        </Form>
      </div>
    </Dialog>
  );
}

function Credential(props: Props) {
  const { module, id, entry, stored } = props;
  const [isSetting, setSetting] = useState(false);
  const close = (): void => setSetting(false);
  return (
    <Item
      actions={() => (
        <>
          {stored && (
            <RemoveButton what={`the key ${module}/${id}`} onRemove={() => perform("vault.remove", { module, id })}>
              Vyre keeps no copy. Whatever needs it fails until you store it again.
            </RemoveButton>
          )}
          {entry && (
            <Button onClick={() => setSetting(true)}>{VERBS[entry.oauth ? "oauth" : "key"][stored ? 1 : 0]}</Button>
          )}
          {isSetting &&
            (entry?.oauth ? (
              <SignInDialog module={module} entry={entry} oauth={entry.oauth} onClose={close} />
            ) : (
              <KeyForm {...props} onClose={close} />
            ))}
        </>
      )}
    >
      <p>
        <strong>{id}</strong> {!stored && <Badge tone={entry?.optional ? undefined : "wait"}>Not set</Badge>}
      </p>
      {entry && (
        <p class="muted small">
          <Text>{`${entry.provider}: ${entry.purpose}`}</Text>
        </p>
      )}
      {stored && (
        <p class="muted small">
          {stored.hosts.length > 0 ? `Sent only to ${stored.hosts.join(", ")}` : "Sent nowhere"} · set{" "}
          <Ago at={stored.updatedAt} />
        </p>
      )}
    </Item>
  );
}

export function Credentials({ module }: { module: string }) {
  return (
    <Loaded from={useRead("vault.list", { module })}>
      {({ credentials, declared, vault }) =>
        credentials.length + declared.length === 0 ? (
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
              {declared.map((entry) => (
                <Credential
                  key={entry.id}
                  module={module}
                  id={entry.id}
                  entry={entry}
                  stored={credentials.find(({ id }) => id === (entry.item ?? entry.id))}
                />
              ))}
              {credentials
                .filter((stored) => !declared.some(({ id, item = id }) => item === stored.id))
                .map((stored) => (
                  <Credential key={stored.id} module={module} id={stored.id} stored={stored} />
                ))}
            </ul>
          </div>
        )
      }
    </Loaded>
  );
}
