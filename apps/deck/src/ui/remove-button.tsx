import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";
import { Form } from "./form.js";

interface Props {
  /** Such as "the key bakery/supplier". */
  what: string;
  onRemove(): Promise<unknown>;
  /** What follows from it. */
  children: ComponentChildren;
}

/** Removes something that cannot be brought back, after asking. */
export function RemoveButton({ what, onRemove, children }: Props) {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button kind="quiet" label={`Remove ${what}`} onClick={() => setAsking(true)}>
        Remove
      </Button>
      {isAsking && (
        <Dialog title={`Remove ${what}?`} onClose={close}>
          <div class="padded">
            <Form
              submit="Remove"
              actions={<Button onClick={close}>Keep it</Button>}
              onSubmit={() => onRemove().then(close)}
            >
              <p>{children}</p>
            </Form>
          </div>
        </Dialog>
      )}
    </>
  );
}
