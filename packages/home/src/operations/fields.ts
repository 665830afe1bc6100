import * as Type from "typebox";

// The typebox schemas that operations' inputs share. Any other typebox schema does as well.
/** Any value. */
export const ANY = Type.Unknown();
/** On or off. */
export const FLAG = Type.Boolean();
/** Any text. */
export const TEXT = Type.String();
/** A name or a path, which is never empty. */
export const NAME = Type.String({ minLength: 1, maxLength: 4096 });
/** A number from 0. */
export const AMOUNT = Type.Number({ minimum: 0 });
/** A count or an id. */
export const WHOLE = Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER });
/** How many rows a list gives. */
export const LIMIT = Type.Integer({ minimum: 1, maximum: 1000 });

/** An object with these keys and no others. */
export const shape = <Required extends Type.TProperties, Optional extends Type.TProperties = Record<never, never>>(
  required: Required,
  optional = {} as Optional,
) =>
  Type.Unsafe<Type.Static<Type.TObject<Required>> & Partial<Type.Static<Type.TObject<Optional>>>>(
    Type.Object({ ...required, ...optional }, { required: Object.keys(required), additionalProperties: false }),
  );

/** The input of an operation that takes none. */
export const NOTHING = shape({});
