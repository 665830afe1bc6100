import { isDeepStrictEqual } from "node:util";
import { isRecord, visible } from "@vyre/contract";

/** The part of a setting's entry that bears on its value. */
interface SettingRules {
  key: string;
  type: string;
  min?: number;
  max?: number;
  enum?: readonly unknown[];
  choices?: readonly unknown[];
}

const TYPES = new Map<string, [fits: (value: unknown) => boolean, expected: string]>([
  ["bool", [(value) => typeof value === "boolean", "true or false"]],
  ["int", [Number.isSafeInteger, "a whole number"]],
  ["number", [Number.isFinite, "a number"]],
  ["string", [(value) => typeof value === "string", "a string"]],
  ["model", [(value) => typeof value === "string", "the name of a model"]],
  ["list", [Array.isArray, "a list"]],
  ["object", [isRecord, "an object"]],
]);

/**
 * Why a value does not fit a setting, or `undefined` when it does. It never repeats the value, which may be secret.
 *
 * @example
 * settingProblem({ key: "bakery.target", type: "int", min: 1 }, 0); // bakery.target must be at least 1
 */
export function settingProblem<Entry extends SettingRules>(entry: Entry, value: unknown): string | undefined {
  const { key, type, min = -Infinity, max = Infinity } = entry;
  const [fits, expected] = TYPES.get(type) ?? [];
  if (fits && !fits(value)) return `${key} must be ${expected}`;
  if (typeof value === "number" && value < min) return `${key} must be at least ${min}`;
  if (typeof value === "number" && value > max) return `${key} must be at most ${max}`;

  const allowed = entry.enum ?? (type === "enum" ? (entry.choices ?? []) : undefined);
  const isAllowed = (item: unknown) => allowed?.some((option) => isDeepStrictEqual(option, item));
  if (!allowed || isAllowed(value) || (type === "list" && (value as unknown[]).every(isAllowed))) return undefined;
  const options = visible(allowed.map((option) => JSON.stringify(option)).join(", "));
  return `${key} must ${type === "list" ? "hold only" : "be one of"} ${options}`;
}
