import type { Parts } from "../parts.js";
import type { Field } from "./fields.js";

/** How a request came in. Nothing in its input can change this. */
export interface Visit {
  entrance: "cli" | "deck";
  /** Aborts when the caller has gone. */
  signal: AbortSignal;
  /** What the entrance has to show for the person's presence. Only `Presence` reads it. */
  proof?: unknown;
}

/** One thing that the person can do. `run` returns JSON, or an async iterable of it for a stream. */
export interface Operation<Input, Output> {
  input: Field<Input>;
  /**
   * Left out, the operation needs the person's presence.
   *
   * - `"reads"`: it changes nothing.
   * - `"harmless"`: it neither acts outside nor widens what is allowed.
   * - A function: it needs presence for the inputs that this accepts.
   */
  presence?: "reads" | "harmless" | Rule<Input>["needs"];
  run(parts: Parts, input: Input, visit: Visit): Output;
  /** What it concerned, for the audit log. Names only, since the rest of an input may be secret. */
  subject?(input: NoInfer<Input>, output: Awaited<NoInfer<Output>>): { module?: string; tool?: string };
}

/** As a method, so that operations with different inputs fit in one table. */
interface Rule<Input> {
  needs(parts: Parts, input: Input): boolean;
}

/** Types `run` from `input`. */
export const operation = <Input, Output>(given: Operation<Input, Output>): Operation<Input, Output> => given;

/** The `subject` of an operation whose input names a module. */
export const aboutModule = ({ module }: { module: string }) => ({ module });

/** The `subject` of an operation whose input names a tool. */
export const aboutTool = ({ tool }: { tool: string }) => ({ module: tool.split(".")[0], tool });
