type Flatten<T> = { [K in keyof T]: T[K] } & {};

type RequiredKeys<S> = S extends { required: readonly (infer K)[] } ? K : never;

type FromObject<S> = S extends { properties: infer P }
  ? Flatten<
      { -readonly [K in keyof P as K extends RequiredKeys<S> ? K : never]: FromSchema<P[K]> } & {
        -readonly [K in keyof P as K extends RequiredKeys<S> ? never : K]?: FromSchema<P[K]>;
      }
    >
  : Record<string, S extends { additionalProperties: infer A extends object } ? FromSchema<A> : unknown>;

interface ByTypeName<S> {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
  array: S extends { items: infer I } ? FromSchema<I>[] : unknown[];
  object: FromObject<S>;
}

type FromTypeName<S, Name> = Name extends keyof ByTypeName<S> ? ByTypeName<S>[Name] : unknown;

/**
 * The type of the values that a JSON Schema accepts. It reads literals and typebox schemas alike.
 * What it cannot follow, such as `$ref`, is `unknown`.
 *
 * @example
 * type Order = FromSchema<{ type: "object"; required: ["kg"]; properties: { kg: { type: "integer" } } }>;
 * // { kg: number }
 */
export type FromSchema<S> = S extends { const: infer Value }
  ? Value
  : S extends { enum: readonly (infer Value)[] }
    ? Value
    : S extends { type: infer Name }
      ? FromTypeName<S, Name extends readonly (infer Each)[] ? Each : Name>
      : S extends { anyOf: readonly (infer Option)[] } | { oneOf: readonly (infer Option)[] }
        ? FromSchema<Option>
        : unknown;
