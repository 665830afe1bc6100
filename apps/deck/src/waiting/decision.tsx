import { type Failure, toFailure, VyreError } from "@vyre/contract";
import type { HoldView, Input as InputOf } from "@vyre/daemon/client";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { SchemaForm } from "../form/schema-form.js";
import { Button } from "../ui/button.js";
import { Problem } from "../ui/callout.js";
import { Form, Input } from "../ui/form.js";
import { Ago } from "../ui/time.js";
import { toast } from "../ui/toasts.js";
import { useAct } from "../ui/use-act.js";
import { Always, canBeAllowed } from "./always.js";
import { standing, wentWrong } from "./words.js";

/** A held request has no tool's schema. Each of its parts still gets a field. */
const REQUEST = { type: "object", properties: { url: { type: "string" } }, required: ["method", "url"] };

interface Props {
  hold: HoldView;
  /** The press came after somebody else's, and did nothing. */
  onLate(): void;
}

/** Approve, edit or reject. An answer can come late, so none of them moves the focus. */
export function Decision({ hold, onLate }: Props) {
  const { id, card, kind, content } = hold;
  const [mode, setMode] = useState<"edit" | "reject" | "always">();
  const { busy, failure, run } = useAct();
  const footer = useRef<HTMLElement>(null);
  const hadForm = useRef(false);
  useLayoutEffect(() => {
    // The form has gone, and the focus with it. Edit takes it, since a stray Enter there does nothing.
    if (!mode && hadForm.current) footer.current?.querySelectorAll("button")[1]?.focus();
    hadForm.current = mode !== undefined;
  }, [mode]);

  /** What the person is told comes from the Gate's record, never from which button they pressed. */
  async function decide(press: Promise<Failure | undefined>): Promise<void> {
    const refusal = await press.catch(toFailure);
    const { hold: now } = await perform("gate.show", { id });
    if (refusal && now.state === "held") throw new VyreError(refusal.code, refusal.message);
    if (refusal?.code === "not_found" && refusal.message !== now.result?.error?.message) onLate();
    else toast(`${id} ${standing(now).told}`, wentWrong(now) ? "bad" : undefined);
  }
  const approve = (how?: Omit<InputOf<"gate.approve">, "id">) =>
    decide(perform("gate.approve", { id, ...how }).then(({ error }) => error));
  const reject = (data: FormData) =>
    decide(perform("gate.reject", { id, reason: String(data.get("reason")) || undefined }).then(() => undefined));

  const cancel = <Button onClick={() => setMode(undefined)}>Cancel</Button>;
  return (
    <footer ref={footer} class="stack">
      {mode === "edit" && (
        <SchemaForm
          schema={card.schema ?? (kind === "vault" ? REQUEST : {})}
          initial={content}
          submit="Approve as edited"
          focus
          onSubmit={(edit) => approve({ edit })}
        >
          {cancel}
        </SchemaForm>
      )}
      {mode === "reject" && (
        <Form submit="Reject" focus actions={cancel} onSubmit={reject}>
          <Input name="reason" label="Reason" optional help="Whoever asked can read it." />
        </Form>
      )}
      {mode === "always" && (
        <Always hold={hold} actions={cancel} onSubmit={(terms) => approve({ ...terms, always: true })} />
      )}
      {!mode && (
        <>
          <Problem failure={failure} />
          <div class="row">
            <Button kind="primary" icon="check" busy={busy} onClick={() => run(approve)}>
              Approve
            </Button>
            <Button busy={busy} onClick={() => setMode("edit")}>
              Edit
            </Button>
            <Button busy={busy} onClick={() => setMode("reject")}>
              Reject
            </Button>
            {canBeAllowed(hold) && (
              <Button kind="quiet" busy={busy} onClick={() => setMode("always")}>
                Always allow
              </Button>
            )}
            <span class="muted small end">
              Expires <Ago at={hold.expiresAt} />
            </span>
          </div>
        </>
      )}
    </footer>
  );
}
