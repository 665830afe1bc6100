import { createHash } from "node:crypto";
import { isRecord } from "@vyre/contract";

/** One text for all JSON values that differ only in the order of their keys. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (!isRecord(value)) return JSON.stringify(value) ?? "null";
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(",")}}`;
}

/** A short key under which equal JSON values are found again. */
export function fingerprint(...parts: unknown[]): string {
  return createHash("sha256").update(canonical(parts)).digest("base64url");
}
