import { visible } from "@vyre/contract";
import { CODE_CODES, DOOR_CODES } from "./code-codes.js";
import { FILE_CODES } from "./file-codes.js";
import { MANIFEST_CODES } from "./manifest-codes.js";
import { RUN_CODES } from "./run-codes.js";
import type { Severity } from "./wording.js";

/** The severity, message and fix of every code. */
export const CATALOGUE = { ...FILE_CODES, ...MANIFEST_CODES, ...CODE_CODES, ...DOOR_CODES, ...RUN_CODES };

/** The stable name of one kind of finding. */
export type FindingCode = keyof typeof CATALOGUE;

type Holes<Text> = Text extends `${string}<${infer Name}>${infer Rest}` ? Name | Holes<Rest> : never;

/** The values that a code's wording needs. */
export type FindingArgs<Code extends FindingCode> = Record<
  Holes<(typeof CATALOGUE)[Code]["message" | "fix"]>,
  string | number
>;

/** A spot in a file. The path is relative to the module's folder, with `/`; lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** One thing that a check has to say. It has a place when it comes from a file. */
export interface Finding extends Partial<Place> {
  code: FindingCode;
  severity: Severity;
  message: string;
  fix: string;
}

const MAX_ARGUMENT = 500;

function fill(template: string, args: Record<string, string | number>): string {
  return template.replace(/<(\w+)>/g, (_, name: string) => {
    const text = String(args[name]);
    return visible(text.length > MAX_ARGUMENT ? `${text.slice(0, MAX_ARGUMENT)}...` : text);
  });
}

/**
 * Words a finding from the catalogue. Arguments are other people's text, so they are shortened and made visible.
 *
 * @example
 * finding("undeclared-call", { tool: "notes.add" }).message; // ctx.call notes.add, which needs.tools does not list
 */
export function finding<Code extends FindingCode>(code: Code, args: FindingArgs<Code>, place?: Place): Finding {
  const { severity, message, fix } = CATALOGUE[code];
  return { code, severity, message: fill(message, args), fix: fill(fix, args).trim(), ...place };
}

/** Whether a finding fails a check. */
export const isProblem = ({ severity }: Finding): boolean => severity === "problem";
