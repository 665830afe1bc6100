import type { ModuleRow, Staged } from "@vyre/installer";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { goAfter } from "../shell/route.js";
import { Button } from "../ui/button.js";
import { Callout } from "../ui/callout.js";
import { Dialog } from "../ui/dialog.js";
import { Form, Input } from "../ui/form.js";
import { toast } from "../ui/toasts.js";
import { StagedCard } from "./install-card.js";

/** A staged copy's card, and the person's consent to it. */
export function Install({ staged, onCancel, onDone }: { staged: Staged; onCancel(): void; onDone?(): unknown }) {
  const { id, module, version, from, unchanged } = staged;
  async function install(): Promise<void> {
    await (from ? perform("module.update", { id, consent: true }) : perform("module.add", { id }));
    toast(`${module} ${version} is installed`);
    await onDone?.();
  }
  if (unchanged) return <Callout tone="good">These files are the ones installed already.</Callout>;
  return (
    <Form
      submit={from ? "Update" : "Install"}
      actions={<Button onClick={onCancel}>Cancel</Button>}
      onSubmit={() => goAfter(install(), "modules", module)}
    >
      <StagedCard staged={staged} />
    </Form>
  );
}

/** Checks a private copy, shows its card, and installs that very copy. With `updating`, it replaces that module. */
export function InstallDialog({ updating, onClose }: { updating?: ModuleRow; onClose(): void }) {
  const [staged, setStaged] = useState<Staged>();
  const name = updating?.name;

  async function stage(data: FormData): Promise<void> {
    setStaged(await perform("module.stage", { name, source: String(data.get("source")).trim() || undefined }));
  }
  function cancel(): void {
    if (staged) perform("module.discard", { id: staged.id }).catch(() => {});
    onClose();
  }

  return (
    <Dialog title={name ? `Update ${name}` : "Add a module"} onClose={cancel}>
      <div class="padded">
        {!staged && (
          <Form submit="Check it" working="Checking a private copy" focus onSubmit={stage}>
            <Input
              name="source"
              label="Folder, tarball or git URL"
              optional={Boolean(name)}
              placeholder={name ? "Where it came from" : "/home/alex/modules/bakery"}
              help="A whole path, or npm:<package>. Nothing is installed until you have seen its card."
            />
          </Form>
        )}
        {staged && <Install staged={staged} onCancel={cancel} onDone={onClose} />}
      </div>
    </Dialog>
  );
}
