import type { Param } from "./params.js";
import type { Session } from "./session.js";

/** What a command came to. The frame prints one of the two forms. */
export interface Output {
  /** What `--json` prints. */
  json: object;
  /** What a person reads. Other people's text in it has been through `visible`. */
  text: Lines;
  /** False makes the exit code 1. */
  ok?: boolean;
}

/** Lines of text. Lists are flattened, and `false` and `undefined` are left out. */
export type Lines = string | false | undefined | readonly Lines[];

type Params = Record<string, Param>;
type Input<Of extends Params> = { [Name in keyof Of]: Awaited<ReturnType<Of[Name]["read"]>> };

/** One row of the command table. Help, completions and docs/cli.md are all made from these. */
export interface Command<Of extends Params = Params> {
  /** The words after `vyre`. */
  name: string;
  summary: string;
  /** More for `--help`, where the summary is not enough. */
  details?: string;
  /** Arguments in their order, then flags. A flag `dryRun` is typed `--dry-run`. */
  params?: Of;
  /** Given by a command that reads its own words. `run` then gets them as `argv`, and `params` is only for help. */
  usage?: string;
  example: string;
  /** The shape that `--json` prints. */
  shape: string;
  /** Import what is heavy in here, so that help and the other commands do not wait for it. */
  run(input: Input<Of>, session: Session): Promise<Output | undefined>;
}

/** Declares a command, and types the input of `run` from its `params`. */
export const command = <Of extends Params>(row: Command<Of>): Command => row;

/** How a parameter is typed and shown: `<dir>` or `--dry-run`. */
export function spelling(key: string, { kind, label }: Param): string {
  const dashed = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return kind === "flag" ? `--${dashed}` : `<${label ?? dashed}>`;
}

/** A parameter with its value, as in `--edit <json>`. */
export function signature(key: string, param: Param): string {
  const value = param.kind === "argument" || param.label === undefined ? "" : ` <${param.label}>`;
  return `${spelling(key, param)}${value}${param.many ? "..." : ""}`;
}

/** The usage line of a command. */
export function usageOf({ name, usage, params = {} }: Command): string {
  if (usage) return usage;
  const parts = Object.entries(params).map(([key, param]) => {
    const text = signature(key, param);
    if (param.required) return text;
    return `[${param.kind === "argument" ? text.replace(/[<>]/g, "") : text}]`;
  });
  return ["vyre", name, ...parts].join(" ");
}
