import { isUtf8 } from "node:buffer";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isRecord, VyreError } from "@vyre/contract";
import { decodeBuffer } from "encoding-sniffer";
import writeFileAtomic from "write-file-atomic";
import type { Format, Path } from "./format.js";
import { jsonc } from "./jsonc.js";
import { toml } from "./toml.js";

/** A file's settings, or one object among them. */
export type Settings = Record<string, unknown>;

/** Gives a key this value, or with none removes it. */
export interface Change {
  path: Path;
  value?: object;
}

/** Claude Code keeps its history in the same file, which reaches tens of megabytes. */
const MAX_BYTES = 128 * 2 ** 20;

const formatOf = (file: string): Format => (/\.toml$/i.test(file) ? toml : jsonc);

function onDisk<T>(verb: string, file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (cause instanceof VyreError) throw cause;
    throw new VyreError("failed", `cannot ${verb} ${file} (${code}). Check its permissions`, { cause });
  }
}

/** A file that does not exist is empty. */
const bytesOf = (file: string): Buffer =>
  onDisk("read", file, () => {
    const found = statSync(file, { throwIfNoEntry: false });
    if (!found) return Buffer.alloc(0);
    if (!found.isFile())
      throw new VyreError("bad_input", `${file} is not a file. Name a client or its configuration file`);
    if (found.size > MAX_BYTES)
      throw new VyreError("limit", `${file} is over 128 MB. Copy its servers to a file of their own`);
    return readFileSync(file);
  });

const decode = (bytes: Buffer): string => decodeBuffer(bytes, { transportLayerEncodingLabel: "utf-8" });

/** The text of a file that a person saved. */
export const readText = (file: string): string => decode(bytesOf(file));

function parse(file: string, text: string): Settings {
  const format = formatOf(file);
  const kind = format === toml ? "TOML" : "JSON";
  let value: unknown;
  try {
    value = format.parse(text);
  } catch (error) {
    // The parser's own words may quote a key.
    const { line = 1, column = 1 } = error as { line?: number; column?: number };
    throw new VyreError("bad_input", `${file} is not valid ${kind} at line ${line}, column ${column}. Mend it there`);
  }
  if (isRecord(value)) return value;
  throw new VyreError(
    "bad_input",
    `${file} holds no settings: it should be one ${kind} object. Check that it is the right file`,
  );
}

/** @throws `bad_input`, naming the line, when the file cannot be parsed. */
export const readSettings = (file: string): Settings => parse(file, readText(file));

/** The value at a path, if there is one. */
export const valueAt = (settings: unknown, path: Path): unknown =>
  path.reduce((value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined), settings);

function changed(settings: unknown, { path: [key = "", ...rest], value }: Change): Settings {
  const { [key]: old, ...others } = isRecord(settings) ? settings : {};
  const now = rest.length > 0 ? changed(old, { path: rest, value }) : value;
  return now === undefined ? others : { ...others, [key]: now };
}

/**
 * Makes changes in a file, or creates it, and says whether there were any. The edited text is parsed again, and is
 * written only if it differs from the old by exactly those changes. A symlink and the file's mode are kept.
 */
export function editSettings(file: string, changesFor: (settings: Settings) => Change[]): boolean {
  const bytes = bytesOf(file);
  const format = formatOf(file);
  const text = decode(bytes);
  const settings = parse(file, text);
  const changes = changesFor(settings).filter(({ path, value }) => !isDeepStrictEqual(valueAt(settings, path), value));
  if (changes.length === 0) return false;
  if (!isUtf8(bytes))
    throw new VyreError("bad_input", `${file} was left as it is, because it is not UTF-8. Save it as UTF-8`);

  let edited: string | undefined;
  try {
    edited = changes.reduce((rest, { path, value }) => {
      const without = valueAt(settings, path) === undefined ? rest : format.remove(rest, path);
      return value ? format.add(without, path, value) : without;
    }, text);
    if (!isDeepStrictEqual(format.parse(edited), changes.reduce<Settings>(changed, settings))) edited = undefined;
  } catch {
    edited = undefined;
  }
  if (edited === undefined) {
    const advice = format === toml ? "Give each server a table of its own" : "Make the change by hand";
    throw new VyreError(
      "unsupported",
      `${file} was left as it is, because its layout cannot be edited safely. ${advice}`,
    );
  }
  const mark = bytes[0] === 0xef ? "\ufeff" : "";
  onDisk("write", file, () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileAtomic.sync(file, mark + edited, bytes.length === 0 ? { mode: 0o600 } : {});
  });
  return true;
}
