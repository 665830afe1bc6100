import * as Type from "typebox";

// The typebox schemas that operations' inputs share. Any other typebox schema does as well.
export const ANY = Type.Unknown();
export const FLAG = Type.Boolean();
export const TEXT = Type.String();
export const NAME = Type.String({ minLength: 1, maxLength: 4096 });
export const AMOUNT = Type.Number({ minimum: 0 });
export const WHOLE = Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER });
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
