import type { HoldView } from "@vyre/daemon/client";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { orThrow, perform } from "../daemon/perform.js";
import { SchemaForm } from "../form/schema-form.js";
import { focusHeading } from "../shell/keys.js";
import { Button } from "../ui/button.js";
import { Problem } from "../ui/callout.js";
import { Form, Input } from "../ui/form.js";
import { Ago } from "../ui/time.js";
import { toast } from "../ui/toasts.js";
import { useAct } from "../ui/use-act.js";
import { useArmed } from "../ui/use-armed.js";

/** A held request has no tool's schema. Each of its parts still gets a field. */
const REQUEST = { type: "object", properties: { url: { type: "string" } }, required: ["method", "url"] };

/** The focus goes to the page's heading, never to the next card's Approve. */
function decided(message: string): void {
  toast(message);
  focusHeading();
}

/** Approve, edit or reject. */
export function Decision({ hold, place }: { hold: HoldView; place: unknown }) {
  const { id, card, kind, content } = hold;
  const [mode, setMode] = useState<"edit" | "reject">();
  const { busy, failure, run } = useAct();
  const armed = useArmed(place);
  const footer = useRef<HTMLElement>(null);
  const hadForm = useRef(false);
  useLayoutEffect(() => {
    // The form has gone, and the focus with it. Edit takes it, since a stray Enter there does nothing.
    if (!mode && hadForm.current) footer.current?.querySelectorAll("button")[1]?.focus();
    hadForm.current = mode !== undefined;
  }, [mode]);

  async function approve(edit?: unknown): Promise<void> {
    const answer = await perform("gate.approve", { id, edit });
    // Once it is claimed the card may leave the page, and a failure of the run must not leave with it.
    if (answer.error && (await perform("gate.show", { id })).hold.state !== "held") {
      return decided(`${id} did not finish (${answer.error.code}). Its card says why`);
    }
    orThrow(answer);
    decided(`Approved ${id}`);
  }
  async function reject(data: FormData): Promise<void> {
    await perform("gate.reject", { id, reason: String(data.get("reason")) || undefined });
    decided(`Rejected ${id}`);
  }

  const cancel = <Button onClick={() => setMode(undefined)}>Cancel</Button>;
  return (
    <footer ref={footer} class="stack">
      {mode === "edit" && (
        <SchemaForm
          schema={card.schema ?? (kind === "vault" ? REQUEST : {})}
          initial={content}
          submit="Approve as edited"
          focus
          onSubmit={approve}
        >
          {cancel}
        </SchemaForm>
      )}
      {mode === "reject" && (
        <Form submit="Reject" focus actions={cancel} onSubmit={reject}>
          <Input name="reason" label="Reason" optional help="Whoever asked can read it." />
        </Form>
      )}
      {!mode && (
        <>
          <Problem failure={failure} />
          <div class="row">
            <Button kind="primary" icon="check" busy={busy || !armed} onClick={() => run(approve)}>
              Approve
            </Button>
            <Button busy={busy} onClick={() => setMode("edit")}>
              Edit
            </Button>
            <Button busy={busy} onClick={() => setMode("reject")}>
              Reject
            </Button>
            <span class="muted small end">
              Expires <Ago at={hold.expiresAt} />
            </span>
          </div>
        </>
      )}
    </footer>
  );
}
