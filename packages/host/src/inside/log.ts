import { inspect } from "node:util";
import type { Log, LogLine } from "@vyre/contract";
import type { Line } from "./line.js";

const MOST_CHARACTERS = 16_384;

const asText = (value: unknown): string =>
  (typeof value === "string" ? value : inspect(value)).slice(0, MOST_CHARACTERS);

/** Logging never throws, so what JSON cannot carry is sent as text. */
function asJson(extra: unknown): unknown {
  if (extra === undefined) return undefined;
  if (extra instanceof Error) return asText(extra);
  try {
    const text = JSON.stringify(extra);
    return text.length <= MOST_CHARACTERS ? JSON.parse(text) : asText(text);
  } catch {
    return asText(extra);
  }
}

export function createLog(line: Line): Log {
  const at =
    (level: string): LogLine =>
    (message, extra) =>
      line.tell("log", { level, message: asText(message), extra: asJson(extra) });
  return Object.assign(at("info"), { debug: at("debug"), info: at("info"), warn: at("warn"), error: at("error") });
}
