import * as Type from "typebox";

const Mode = Type.Enum(["sketch", "explore", "learn", "build"]);

const Tool = Type.Object({
  name: Type.String(),
  /** The mode in which it is built. Absent when it is offered with none. */
  mode: Type.Optional(Mode),
  description: Type.String(),
  input: Type.Record(Type.String(), Type.Unknown()),
  wrapped: Type.Boolean(),
  example: Type.Unknown(),
  /** Whether the tool's own schema accepts the example. */
  exampleFits: Type.Boolean(),
  /** Whether another mode describes it differently. */
  varies: Type.Boolean(),
});

/** What the inspector answers. The package's code shares its process, so the answer is checked like any input. */
export const Report = Type.Object({
  descriptor: Type.Optional(Type.Unknown()),
  issues: Type.Array(
    Type.Object({
      code: Type.String({ pattern: "^[a-z-]{1,40}$" }),
      severity: Type.Enum(["problem", "warning"]),
      path: Type.String(),
      message: Type.String(),
      fix: Type.String(),
    }),
  ),
  hasSurface: Type.Boolean(),
  tools: Type.Array(Tool),
  skipped: Type.Array(Type.Object({ name: Type.String(), reason: Type.String() })),
});

export type Report = Type.Static<typeof Report>;
export type ToolReport = Type.Static<typeof Tool>;
