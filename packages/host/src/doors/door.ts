import { type FromSchema, type ToolRecord, VyreError } from "@vyre/contract";
import { type Finding, finding, type Validate } from "@vyre/manifest";
import type { Core } from "../core.js";
import type { ModuleSource } from "../options.js";
import type { Run } from "../run.js";
import { lazyValidator } from "../tool.js";

/** One instance's requests that have not been answered and read to their end, by ticket. */
export type Exchanges = Map<
  number,
  { waiting: AbortController; reader?: ReadableStreamDefaultReader<Uint8Array> | undefined }
>;

/** One module at a door. */
export interface Visit {
  core: Core;
  source: ModuleSource;
  /** The call during which it used the door, if any. */
  run: Run | undefined;
  exchanges: Exchanges;
  /** Takes a tool that the module registers. */
  register(record: ToolRecord): void;
}

interface DoorSpec<Schema> {
  /** A JSON Schema for what `ctx` sends. The module is not trusted to have used `ctx`. */
  args: Schema;
  /** Answers at once, so it may serve a module that is blocked. */
  sync?: true;
  /** Adds to Vyre's own tables, so it counts against the module's allowance. */
  writes?: true;
  /** Throws when the manifest does not declare this use. Otherwise returns the act. */
  admit(visit: Visit, args: FromSchema<Schema>): () => unknown;
}

/** The host's side of one member of `ctx`. */
export interface Door extends Omit<DoorSpec<unknown>, "args"> {
  validate: Validate;
}

export function defineDoor<const Schema>({ args, ...door }: DoorSpec<Schema>): Door {
  return { ...door, validate: lazyValidator(args, { root: "argument", timeoutMs: Infinity }) } as Door;
}

export const TEXT = { type: "string" } as const;

/** Refuses with the words that `vyre module check` uses for the same mistake. */
export function refusal({ message, fix }: Finding, code = "undeclared"): VyreError {
  return new VyreError(code, `${message}. ${fix}`);
}

export function undeclared(member: string, name: string, key: string): VyreError {
  return refusal(finding("undeclared-door", { member, name, key }));
}
