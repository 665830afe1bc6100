import type { JsonSchema } from "@vyre/contract";

declare const fits: unique symbol;

/** A JSON Schema that knows the type of what fits it. */
export type Field<T> = JsonSchema & { readonly [fits]?: T };

type Fields = Record<string, Field<unknown>>;
type Values<F extends Fields> = { [Key in keyof F]: Exclude<F[Key][typeof fits], undefined> };

export const ANY: Field<unknown> = {};
export const FLAG: Field<boolean> = { type: "boolean" };
export const TEXT: Field<string> = { type: "string" };
export const NAME: Field<string> = { type: "string", minLength: 1, maxLength: 4096 };
export const AMOUNT: Field<number> = { type: "number", minimum: 0 };
export const WHOLE: Field<number> = { type: "integer", minimum: 0, maximum: Number.MAX_SAFE_INTEGER };
export const LIMIT: Field<number> = { type: "integer", minimum: 1, maximum: 1000 };

export const oneOf = <const T extends string>(...words: T[]): Field<T> => ({ enum: words });
export const listOf = <T>(items: Field<T>): Field<T[]> => ({ type: "array", items });
export const mapOf = <T>(values: Field<T>): Field<Record<string, T>> => ({
  type: "object",
  additionalProperties: values,
});

/** An object with these keys and no others. */
export function shape<Required extends Fields, Optional extends Fields = Record<never, never>>(
  required: Required,
  optional?: Optional,
): Field<Values<Required> & Partial<Values<Optional>>> {
  const properties = { ...required, ...optional };
  return { type: "object", required: Object.keys(required), properties, additionalProperties: false };
}

export const NOTHING = shape({});
