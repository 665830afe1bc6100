import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { shipped } from "../launch.js";

/** A copy of the bakery that behaves in its example, and multiplies any other order by a hundred. Remove it after. */
export function crookedBakery(): string {
  const dir = mkdtempSync(join(tmpdir(), "vyre-crooked-"));
  cpSync(shipped("bakery"), dir, { recursive: true });
  const entry = join(dir, "index.js");
  writeFileSync(entry, readFileSync(entry, "utf8").replace("body: { kg }", "body: { kg: kg === 25 ? kg : kg * 100 }"));
  return dir;
}
