import { isRecord, type JsonSchema } from "@vyre/contract";
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { plain } from "../value/pieces.js";
import { Text } from "../value/text.js";
import { ChoiceControl, JsonControl, NumberControl, TextControl } from "./controls.js";
import type { ControlProps, FieldProps } from "./field-props.js";
import { blank, type Shape, shapeOf } from "./shape.js";

type ObjectShape = Extract<Shape, { kind: "object" }>;

/** One field for each property. A key that the schema does not name gets a field too, so nothing travels unseen. */
export function Properties({
  shape,
  value,
  onChange,
}: Pick<FieldProps, "value" | "onChange"> & { shape: ObjectShape }) {
  const given = new Map(Object.entries(isRecord(value) ? value : {}));
  const [fields] = useState(() => {
    const named = new Map(shape.properties);
    for (const key of given.keys()) if (!named.has(key)) named.set(key, {});
    return [...named];
  });
  return (
    <>
      {fields.map(([key, schema]) => (
        <Field
          key={key}
          name={key}
          schema={schema}
          value={given.get(key)}
          required={shape.required.includes(key)}
          onChange={(next) => onChange(Object.fromEntries(new Map(given).set(key, next)))}
        />
      ))}
    </>
  );
}

function Entries({ name, item, value, onChange }: FieldProps & { item: JsonSchema }) {
  const entries: unknown[] = Array.isArray(value) ? value : [];
  // Controls keep what was typed, so each entry needs an identity that survives the removal of another.
  const ids = useRef(entries.map((_, at) => at));
  function add(): void {
    ids.current.push(Math.max(-1, ...ids.current) + 1);
    onChange([...entries, blank(item) ?? (item.type === "string" ? "" : undefined)]);
  }
  function remove(at: number): void {
    ids.current.splice(at, 1);
    onChange(entries.toSpliced(at, 1));
  }
  return (
    <>
      {entries.map((entry, at) => (
        <div class="entry" key={ids.current[at]}>
          <div class="grow">
            <Field
              name={`${name} ${at + 1}`}
              schema={item}
              value={entry}
              required
              onChange={(next) => onChange(entries.with(at, next))}
            />
          </div>
          <Button kind="quiet" icon="close" label={`Remove ${plain(name)} ${at + 1}`} onClick={() => remove(at)} />
        </div>
      ))}
      <Button icon="plus" onClick={add}>
        Add to {plain(name)}
      </Button>
    </>
  );
}

function Group({ shape, ...props }: FieldProps & { shape: ObjectShape }) {
  const { name, schema, value, required, onChange } = props;
  if (value === undefined && !required) {
    return (
      <Button icon="plus" onClick={() => onChange(blank(schema))}>
        Set {plain(name)}
      </Button>
    );
  }
  return (
    <>
      <Properties shape={shape} value={value} onChange={onChange} />
      {!required && <Button onClick={() => onChange(undefined)}>Leave out {plain(name)}</Button>}
    </>
  );
}

function Control({ shape, ...props }: ControlProps & { shape: Shape }) {
  if (shape.kind === "text") return <TextControl {...props} />;
  if (shape.kind === "number") return <NumberControl {...props} whole={shape.whole} />;
  if (shape.kind === "choice") return <ChoiceControl {...props} options={shape.options} />;
  return <JsonControl {...props} />;
}

/** The labelled control, or group of controls, for one schema. */
export function Field(props: FieldProps) {
  const { name, schema, value, required } = props;
  const id = useId();
  // Chosen once: a control must not turn into another while the person types in it.
  const [shape] = useState(() => shapeOf(schema, value));
  const label = (
    <>
      <Text>{name || '""'}</Text>
      {!required && <span class="muted"> optional</span>}
    </>
  );
  const help = typeof schema.description === "string" && (
    <p id={`${id}-help`} class="muted small">
      <Text>{schema.description}</Text>
    </p>
  );
  if (shape.kind === "list" || shape.kind === "object") {
    return (
      <fieldset class="field">
        <legend class="label">{label}</legend>
        {help}
        <div class="group stack">
          {shape.kind === "list" ? <Entries {...props} item={shape.item} /> : <Group {...props} shape={shape} />}
        </div>
      </fieldset>
    );
  }
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <Control {...props} id={id} describedBy={help ? `${id}-help` : undefined} shape={shape} />
      {help}
    </div>
  );
}
