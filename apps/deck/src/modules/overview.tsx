import { toFailure } from "@vyre/contract";
import type { Output } from "@vyre/daemon/client";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { titleOf } from "../shell/pages.js";
import { goAfter, href } from "../shell/route.js";
import { useCatalogue } from "../slots/catalogue.js";
import { ModuleFrame } from "../slots/module-frame.js";
import { Button } from "../ui/button.js";
import { Callout } from "../ui/callout.js";
import { Dialog } from "../ui/dialog.js";
import { Fact } from "../ui/fact.js";
import { Form } from "../ui/form.js";
import { Section } from "../ui/page.js";
import { Ago } from "../ui/time.js";
import { toast } from "../ui/toasts.js";
import { Text } from "../value/text.js";
import { CardSections } from "./install-card.js";
import { InstallDialog } from "./install-dialog.js";
import { SignInAgain } from "./sign-in.js";
import { Tips } from "./tips.js";
import { Watchers } from "./watchers.js";

type Shown = Output<"module.show">["module"];

function Rollback({ module: { name, previous }, onClose }: { module: Shown; onClose(): void }) {
  const [warning, setWarning] = useState<string>();
  async function rollBack(): Promise<void> {
    try {
      await perform("module.rollback", { name, consent: warning !== undefined });
    } catch (error) {
      const { code, message } = toFailure(error);
      if (code === "needs_yes") return setWarning(message);
      throw error;
    }
    toast(`${name} is back at ${previous}`);
    onClose();
  }
  return (
    <Form submit={warning ? "Roll back anyway" : "Roll back"} onSubmit={rollBack}>
      <p>This goes back to version {previous}.</p>
      {warning && (
        <Callout tone="wait">
          <Text>{warning}</Text>
        </Callout>
      )}
    </Form>
  );
}

function Remove({ name }: { name: string }) {
  async function remove(form: FormData): Promise<void> {
    await perform("module.remove", { name, data: form.has("data") });
    toast(`Removed ${name}`);
  }
  return (
    <Form submit="Remove" onSubmit={(form) => goAfter(remove(form), "modules")}>
      <p>Its keys, its asks and its waiting holds go with it.</p>
      <label class="row">
        <input type="checkbox" name="data" /> Delete its data too. This cannot be undone.
      </label>
    </Form>
  );
}

export function Overview({ module }: { module: Shown }) {
  const { name, card, trusted, awake, state, use, installedAt, previous } = module;
  const [open, setOpen] = useState<"Update" | "Roll back" | "Remove">();
  const close = (): void => setOpen(undefined);
  const isRemote = module.source.kind === "url";
  const wall = useRead("status", {}, []).data?.wall;
  const slots = useCatalogue().slots.filter((slot) => slot.module === name);
  const views = slots.filter(({ kind }) => kind === "view");
  return (
    <>
      <Tips module={name} />
      <dl class="card padded fields">
        <Fact name="Wall">
          {isRemote ? "None is needed: it runs at the vendor" : trusted ? "None: you added it as trusted" : wall}
        </Fact>
        <Fact name="Process">{state === "running" && (awake ? "Awake" : "Asleep until it is needed")}</Fact>
        <Fact name="Calls">{String(use.calls)}</Fact>
        <Fact name="Installed">
          <Ago at={installedAt} />
        </Fact>
        <Fact name="Sign-in">{isRemote && module.server?.keys.length === 0 && <SignInAgain name={name} />}</Fact>
        <Fact name="Views">
          {views.length > 0 && (
            <span class="row">
              {views.map((view) => (
                <a key={view.name} href={href("view", name, view.name)}>
                  {titleOf(view.name)}
                </a>
              ))}
            </span>
          )}
        </Fact>
      </dl>
      {slots.map(
        (slot) => slot.kind === "panel" && <ModuleFrame key={slot.name} module={name} kind="panel" name={slot.name} />,
      )}
      <Section title="What it may do" lead="Words in quotes are the module's own.">
        <div class="card padded">
          <CardSections card={card} />
        </div>
      </Section>
      <Watchers module={name} />
      <div class="row">
        <Button onClick={() => setOpen("Update")}>Update</Button>
        {previous && <Button onClick={() => setOpen("Roll back")}>Roll back</Button>}
        <Button kind="danger" onClick={() => setOpen("Remove")}>
          Remove
        </Button>
      </div>
      {open === "Update" && <InstallDialog updating={module} onClose={close} />}
      {open && open !== "Update" && (
        <Dialog title={`${open} ${name}`} onClose={close}>
          <div class="padded">
            {open === "Remove" ? <Remove name={name} /> : <Rollback module={module} onClose={close} />}
          </div>
        </Dialog>
      )}
    </>
  );
}
