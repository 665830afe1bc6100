import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.js";
import { Problem } from "./callout.js";
import { useAct } from "./use-act.js";

interface FormProps {
  /** The words on its button. Without them there is nothing to submit yet, and no button. */
  submit?: string;
  /** What to say meanwhile, for work that takes seconds. */
  working?: string;
  /** Put the cursor in the first control. */
  focus?: boolean;
  actions?: ComponentChildren;
  onSubmit(data: FormData, form: HTMLFormElement): Promise<unknown>;
  children?: ComponentChildren;
}

/** Submits once at a time, and shows a refusal above its buttons with what was typed left in place. */
export function Form({ submit, working, focus, actions, onSubmit, children }: FormProps) {
  const { busy, failure, run } = useAct();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const first = focus ? form.current?.querySelector<HTMLElement>("input, select, textarea") : undefined;
    // A dialog around the form is not open yet. It looks for this attribute as it opens.
    first?.setAttribute("autofocus", "");
    first?.focus();
  }, [focus]);
  return (
    <form
      ref={form}
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const element = event.currentTarget;
        if (submit) void run(() => onSubmit(new FormData(element), element));
      }}
    >
      {children}
      <Problem failure={failure} />
      {submit && (
        <div class="row">
          <Button type="submit" kind="primary" busy={busy}>
            {submit}
          </Button>
          {actions}
          {busy && working && (
            <span class="muted" role="status">
              {working}
            </span>
          )}
        </div>
      )}
    </form>
  );
}

interface InputProps {
  name: string;
  label: string;
  help?: string;
  secret?: boolean;
  optional?: boolean;
  initial?: string;
  placeholder?: string;
}

/** One line of a {@link Form}. Its value lives only in the element, which matters for a secret. */
export function Input({ name, label, help, secret, optional, initial, placeholder }: InputProps) {
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
        {optional && <span class="muted"> optional</span>}
      </label>
      <input
        id={id}
        class="input"
        name={name}
        type={secret ? "password" : "text"}
        autocomplete="off"
        required={!optional}
        defaultValue={initial}
        placeholder={placeholder}
        aria-describedby={help && `${id}-help`}
      />
      {help && (
        <p id={`${id}-help`} class="muted small">
          {help}
        </p>
      )}
    </div>
  );
}

/** An optional list in a {@link Form}, an entry to a line, so that nothing needs quoting. */
export function Lines({ name, label, help = "" }: Pick<InputProps, "name" | "label" | "help">) {
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
        <span class="muted"> optional</span>
      </label>
      <textarea id={id} class="input" name={name} rows={1} spellcheck={false} aria-describedby={`${id}-help`} />
      <p id={`${id}-help`} class="muted small">
        One to a line. {help}
      </p>
    </div>
  );
}

/** What was typed into an {@link Input}, without the spaces that a paste brings. Nothing is `undefined`. */
export const typed = (data: FormData, name: string): string | undefined =>
  String(data.get(name) ?? "").trim() || undefined;

/** The entries of {@link Lines}. */
export const typedLines = (data: FormData, name: string): string[] => typed(data, name)?.split(/\s*\n\s*/) ?? [];
