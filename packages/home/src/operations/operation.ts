import type { Static, TSchema } from "typebox";

/** How a request came in. Nothing in its input can change this. */
export interface Visit {
  /** `cli` is any program on this machine, one that embeds the home included. */
  entrance: "cli" | "deck";
  /** Aborts when the caller has gone. */
  signal: AbortSignal;
  /** The origin that the Deck is served at, which a passkey's signature must name. */
  origin?: string;
}

/** One thing that the person can do. `run` returns JSON, or an async iterable of it for a stream. */
export interface Operation<Input = unknown, Output = unknown, Schema = TSchema> {
  input: Schema;
  /**
   * Left out, the operation needs the person's presence.
   *
   * - `"reads"`: it changes nothing.
   * - `"harmless"`: it neither acts outside nor widens what is allowed.
   * - A function: it needs presence for the inputs that this accepts. (A method's type, so that all fit in one table.)
   */
  presence?: "reads" | "harmless" | { needs(input: Input): boolean }["needs"];
  run(input: Input, visit: Visit): Output;
  /** What it concerned, for the audit log, which lists every operation that has this or needs presence. Names only,
   * since the rest of an input may be secret. */
  subject?(input: Input, output: Awaited<NoInfer<Output>>): { module?: string; tool?: string; hold?: string };
}

/** The input and output of each operation in a table, by name. */
export type Signatures<Table> = {
  [Name in keyof Table]: Table[Name] extends Operation<infer In, infer Out>
    ? { input: In; output: Awaited<Out> }
    : never;
};

/** Types `run` from the typebox schema in `input`. */
export const operation = <Schema extends TSchema, Output>(
  given: Operation<NoInfer<Static<Schema>>, Output, Schema>,
): Operation<Static<Schema>, Output> => given;

const unguarded =
  (presence: "reads" | "harmless") =>
  <Schema extends TSchema, Output>(input: Schema, run: (input: NoInfer<Static<Schema>>, visit: Visit) => Output) =>
    operation({ input, presence, run });

/** An operation that changes nothing. */
export const reading = unguarded("reads");
/** An operation that neither acts outside nor widens what is allowed, and so needs no presence. */
export const harmless = unguarded("harmless");

/** The `subject` of an operation whose input names a module. */
export const aboutModule = ({ module }: { module: string }) => ({ module });

/** The `subject` of an operation whose input names a tool. */
export const aboutTool = ({ tool }: { tool: string }) => ({ module: tool.split(".")[0], tool });
