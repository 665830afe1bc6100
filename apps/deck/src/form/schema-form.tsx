import type { JsonSchema } from "@vyre/contract";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { Form } from "../ui/form.js";
import { Field, Properties } from "./field.js";
import { blank, shapeOf } from "./shape.js";

interface Props {
  schema: JsonSchema;
  /** By default, the schema's own defaults. */
  initial?: unknown;
  submit: string;
  focus?: boolean;
  onSubmit(value: unknown): Promise<unknown>;
  /** More buttons, beside the one that submits. */
  children?: ComponentChildren;
}

/** A form made from a tool's input schema. The daemon checks the result again, and its refusal shows here. */
export function SchemaForm({ schema, initial, submit, focus, onSubmit, children }: Props) {
  const [value, setValue] = useState(() => initial ?? blank(schema));
  const [asJson, setAsJson] = useState(false);
  const shape = shapeOf(schema, value);
  const hasFields = shape.kind === "object";
  const actions = (
    <>
      {children}
      <span class="grow" />
      {hasFields && (
        <Button kind="quiet" onClick={() => setAsJson(!asJson)}>
          {asJson ? "Show fields" : "Show JSON"}
        </Button>
      )}
    </>
  );
  return (
    <Form submit={submit} focus={focus} actions={actions} onSubmit={() => onSubmit(value ?? {})}>
      {hasFields && !asJson ? (
        <Properties shape={shape} value={value} onChange={setValue} />
      ) : (
        <Field name="Input" schema={{}} value={value} required onChange={setValue} />
      )}
    </Form>
  );
}
