import { boundedJson, type Json, type SettingEntry } from "@vyre/contract";
import { settingProblem } from "@vyre/manifest";
import { badInput } from "../base/input.js";
import { KB } from "../base/options.js";
import { ownSettingProblem } from "./own.js";

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

export function valueProblem(entry: SettingEntry, value: unknown): string | undefined {
  return settingProblem(entry, value) ?? ownSettingProblem(entry.key, value);
}

/** Gives a value as JSON. What is checked is the copy, since that is what will be read back. */
export function checkedJson(entry: SettingEntry, value: unknown): string {
  const json = boundedJson(value, `the value of ${entry.key}`, 64 * KB);
  const problem = valueProblem(entry, JSON.parse(json));
  if (problem) throw badInput(problem);
  return json;
}

function readJson({ key, type }: SettingEntry, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message would quote the text, which may be a secret.
    throw badInput(`${key} must be JSON, such as '${type === "list" ? '["juno", "kit"]' : '{"name": "kit"}'}'`);
  }
}

/** Text that does not read as the entry's type is given back, for the check to explain. */
function read(entry: SettingEntry, text: string): unknown {
  const word = text.trim();
  switch (entry.type) {
    case "bool":
      return /^(true|yes|on|1)$/i.test(word) || (/^(false|no|off|0)$/i.test(word) ? false : text);
    case "int":
    case "number":
      return DECIMAL.test(word) ? Number(word) : text;
    case "enum": {
      const allowed = entry.enum ?? entry.choices ?? [];
      const index = allowed.findIndex((value) => (typeof value === "string" ? value : JSON.stringify(value)) === word);
      return index < 0 ? text : allowed[index];
    }
    case "list":
      return word.startsWith("[") ? readJson(entry, word) : word.split(",").flatMap((item) => item.trim() || []);
    case "object":
      return readJson(entry, word);
    default:
      return text;
  }
}

/**
 * Reads a value that a person typed, by the setting's type: `on` or `no`, `40`, `juno, kit` or JSON.
 *
 * @throws `bad_input` when the setting cannot take it.
 */
export function parseSettingValue(entry: SettingEntry, text: string): Json {
  return JSON.parse(checkedJson(entry, read(entry, text)));
}
