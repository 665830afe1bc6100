import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.js";

interface Props {
  title: string;
  /** No heading and no close button: the content brings its own. */
  bare?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A native modal dialog: the browser traps the focus, closes it on Escape and gives the focus back. */
export function Dialog({ title, bare, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} closedby={bare ? "any" : "closerequest"} onCancel={onClose}>
      {!bare && (
        <header class="item">
          <h2 class="grow">{title}</h2>
          <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
        </header>
      )}
      {children}
    </dialog>
  );
}
