import { toFailure, VyreError } from "@vyre/contract";
import { fits, type KeyRecord, newKeyId, recordFor } from "./record.js";
import type { KeySource } from "./source.js";

/** Puts a key in the first source that takes it and gives it back. */
export function depositKey(sources: readonly KeySource[], key: Buffer): KeyRecord {
  const id = newKeyId();
  const reasons: string[] = [];
  for (const source of sources) {
    try {
      source.write(id, key.toString("hex"));
      if (source.read(id) === key.toString("hex")) return recordFor(key, id, { source: source.kind });
      reasons.push(`${source.kind}: it did not keep the key`);
    } catch (error) {
      reasons.push(`${source.kind}: ${toFailure(error).message}`);
    }
  }
  throw new VyreError(
    "key_unavailable",
    `a new vault key could not be stored (${reasons.join("; ")}). Nothing changed. Fix that and try again`,
  );
}

/** Fetches the recorded key from the recorded source. No other source is tried. */
export function fetchKey(sources: readonly KeySource[], record: KeyRecord): Buffer {
  const source = sources.find(({ kind }) => kind === record.source);
  const refusal = (code: string, what: string) =>
    new VyreError(
      code,
      `the vault key in ${source?.describe(record.id) ?? `a ${record.source}`} ${what}. The credentials are untouched. ` +
        "Put the key back or restore a backup; if it is lost, delete every secret and set them again: vyre vault reset",
    );
  if (!source) throw refusal("key_unavailable", "is not among the key sources given");
  let text: string | undefined;
  try {
    text = source.read(record.id);
  } catch (error) {
    if (error instanceof VyreError) throw error;
    throw refusal("key_unavailable", `cannot be read: ${toFailure(error).message}`);
  }
  if (text === undefined) throw refusal("key_unavailable", "is missing");
  const key = Buffer.from(text, "hex");
  if (!fits(key, record)) throw refusal("wrong_key", "is not the one that encrypted this vault");
  return key;
}

/** Whether a source answers at all. */
export function isReachable(source: KeySource): boolean {
  try {
    source.read(newKeyId());
    return true;
  } catch {
    return false;
  }
}
