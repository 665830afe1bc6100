import type { JsonSchema } from "@vyre/contract";

/** What every control of a form takes. `undefined` is a value left out. */
export interface FieldProps {
  /** The property's key. It is the label, because a schema's `title` is the module's own word. */
  name: string;
  schema: JsonSchema;
  value: unknown;
  required?: boolean;
  /** What to show for each choice. Only a setting has these: a tool's form shows the very values that are sent. */
  labels?: Record<string, string>;
  onChange(value: unknown): void;
}

/** A control that sits under one label. */
export interface ControlProps extends Omit<FieldProps, "name"> {
  id: string;
  describedBy?: string;
}
