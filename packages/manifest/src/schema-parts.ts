import * as Type from "typebox";

/** A string with a pattern. `title` says the pattern in words, to finish the sentence "it must be". */
export const shaped = (pattern: string, title: string, description?: string) =>
  Type.String({ pattern, title, ...(description && { description }) });

export const text = (description: string) => Type.String({ minLength: 1, description });

export const flag = (description: string) => Type.Boolean({ description });

export const oneOf = (values: string[], description: string) => Type.String({ enum: values, description });

export const list = (items: Type.TSchema, description: string) => Type.Array(items, { description });

export const mapOf = (values: Type.TSchema, description: string) =>
  Type.Object({}, { additionalProperties: values, description });

export const anything = (description: string) => Type.Unknown({ description });

export const retired = (description: string) => Type.Unknown({ description, deprecated: true });

/** An object whose keys are optional unless `required` lists them. Unknown keys stay legal: the contract only grows. */
export function section(description: string, required: string[], keys: Record<string, Type.TSchema>): Type.TObject {
  const entries = Object.entries(keys).map(([key, value]) => [
    key,
    required.includes(key) ? value : Type.Optional(value),
  ]);
  return Type.Object(Object.fromEntries(entries), { description });
}

export const word = (description?: string) =>
  shaped("^[a-z][a-z0-9_-]*$", "one lowercase word, dashes allowed", description);

export const toolName = (description?: string) =>
  shaped("^[a-z][a-z0-9-]*\\.[a-z][a-z0-9.-]*$", "module.verb, in lowercase letters, digits and dashes", description);

export const eventPattern = (description?: string) =>
  shaped("^(\\*|[a-z][a-z0-9-]*\\.(\\*|[a-z][a-z0-9-]*))$", "noun.verb, noun.* or *", description);
