import type { Meta, Result, ToolInfo } from "@vyre/contract";
import { compileSchema, type Validate } from "@vyre/manifest";
import type { ModuleSource } from "./options.js";
import type { Run } from "./run.js";

/** Enters a tool. It rejects only when the answer was lost, to a crash or a timeout. */
export type Enter = (input: unknown, meta: Meta, run: Run) => Promise<Result>;

/** A tool as `invoke` sees it, whether a module's or the host's own. */
export interface Tool {
  info: ToolInfo;
  validate: Validate;
  /** Absent for a tool that the host provides. */
  source?: ModuleSource;
  /** Closed to modules. */
  builtIn?: boolean;
  /** Wakes what must be awake. Nothing has run yet if this rejects. */
  ready(behind?: string[]): Enter | Promise<Enter>;
  /** Asks its instance, once `ready`, whether a call could go. */
  confirm?(): Promise<void>;
}

/** Compiles on first use, so that a home with many tools opens at once. */
export function lazyValidator(schema: unknown, options?: Parameters<typeof compileSchema>[1]): Validate {
  let validate: Validate | undefined;
  return (value) => {
    validate ??= compileSchema(schema, options);
    return validate(value);
  };
}
