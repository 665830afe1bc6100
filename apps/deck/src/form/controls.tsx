import type { Json } from "@vyre/contract";
import { useState } from "preact/hooks";
import { Callout } from "../ui/callout.js";
import { pieces, plain } from "../value/pieces.js";
import type { ControlProps } from "./field-props.js";
import { sameJson } from "./shape.js";

const bound = (limit: unknown): number | undefined => (typeof limit === "number" ? limit : undefined);

export function TextControl({ id, describedBy, schema, value, required, onChange }: ControlProps) {
  const text = typeof value === "string" ? value : "";
  // Only text with a format is known to be one line, and an <input> would drop a line break that is there.
  const [isLine] = useState("format" in schema && !text.includes("\n"));
  const shared = {
    id,
    class: "input",
    "aria-describedby": describedBy,
    required: required && Boolean(schema.minLength),
    value: text,
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange(event.currentTarget.value || (required ? "" : undefined)),
  };
  const unseen = new Set(pieces(text).flatMap((piece) => (piece.mark === "hidden" ? piece.text : [])));
  return (
    <>
      {isLine ? <input {...shared} /> : <textarea {...shared} rows={Math.min(12, text.split("\n").length)} />}
      {unseen.size > 0 && (
        <Callout tone="wait">The box does not show that this text holds {[...unseen].join(" ")}</Callout>
      )}
    </>
  );
}

export function NumberControl(props: ControlProps & { whole: boolean }) {
  const { id, describedBy, schema, value, required, whole, onChange } = props;
  // Kept as typed, or "1.0" would turn into "1" on the way to "1.05".
  const [typed, setTyped] = useState(value === undefined ? "" : String(value));
  const [min, max] = [bound(schema.minimum), bound(schema.maximum)];
  return (
    <input
      id={id}
      class="input"
      type="number"
      aria-describedby={describedBy}
      required={required}
      step={whole ? 1 : "any"}
      min={whole && min !== undefined ? Math.ceil(min) : min}
      max={max}
      value={typed}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(currentTarget.value === "" ? undefined : currentTarget.valueAsNumber);
      }}
    />
  );
}

export function ChoiceControl(props: ControlProps & { options: Json[] }) {
  const { id, describedBy, value, required, options, labels = {}, onChange } = props;
  const chosen = options.findIndex((option) => sameJson(option, value));
  const word = (option: Json): string => (typeof option === "string" ? option : JSON.stringify(option));
  const names = new Map(Object.entries(labels));
  return (
    <select
      id={id}
      class="input"
      aria-describedby={describedBy}
      required={required}
      value={chosen < 0 ? "" : String(chosen)}
      onChange={({ currentTarget }) => onChange(currentTarget.value ? options[Number(currentTarget.value)] : undefined)}
    >
      {(!required || chosen < 0) && <option value="">{required ? "Choose one" : "Not set"}</option>}
      {options.map((option, at) => (
        <option key={at} value={String(at)}>
          {plain(names.get(word(option)) ?? word(option))}
        </option>
      ))}
    </select>
  );
}

export function JsonControl({ id, describedBy, value, required, onChange }: ControlProps) {
  const [typed, setTyped] = useState(() => JSON.stringify(value, null, 2) ?? "");
  function read(box: HTMLTextAreaElement): void {
    setTyped(box.value);
    try {
      onChange(box.value.trim() ? JSON.parse(box.value) : undefined);
      box.setCustomValidity("");
    } catch (error) {
      // The browser then refuses to submit, so the last value that parsed is never sent by mistake.
      box.setCustomValidity(`This is not JSON: ${(error as Error).message}`);
    }
  }
  return (
    <textarea
      id={id}
      class="input code"
      placeholder="JSON"
      spellcheck={false}
      rows={Math.min(12, typed.split("\n").length)}
      aria-describedby={describedBy}
      required={required}
      value={typed}
      onInput={({ currentTarget }) => read(currentTarget)}
    />
  );
}
