type Flatten<T> = { [K in keyof T]: T[K] } & {};

type RequiredKeys<S> = S extends { required: readonly (infer K)[] } ? K : never;

type FromObject<S> = S extends { properties: infer P }
  ? Flatten<
      { -readonly [K in keyof P as K extends RequiredKeys<S> ? K : never]: FromSchema<P[K]> } & {
        -readonly [K in keyof P as K extends RequiredKeys<S> ? never : K]?: FromSchema<P[K]>;
      }
    >
  : Record<string, FromSchema<AnyProperty<S>>>;

type AnyProperty<S> = S extends { additionalProperties: infer A extends object }
  ? A
  : S extends { patternProperties: infer P }
    ? P[keyof P]
    : unknown;

type FromEach<Items> = { -readonly [K in keyof Items]: FromSchema<Items[K]> };

type FromArray<S> = S extends { prefixItems: infer Items extends readonly unknown[] }
  ? S extends { items: false; minItems: Items["length"] }
    ? FromEach<Items>
    : unknown[]
  : S extends { items: infer Items }
    ? Items extends readonly unknown[]
      ? FromEach<Items>
      : FromSchema<Items>[]
    : unknown[];

type FromAll<Parts> = Parts extends readonly [infer First, ...infer Rest] ? FromSchema<First> & FromAll<Rest> : unknown;

interface ByTypeName<S> {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
  array: FromArray<S>;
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
        : S extends { allOf: infer Parts }
          ? FromAll<Parts>
          : unknown;
