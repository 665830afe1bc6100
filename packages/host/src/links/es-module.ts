import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

function saysCommonJs(dir: string): boolean {
  const file = join(dir, "package.json");
  if (existsSync(file)) return /"type"\s*:\s*"commonjs"/.test(readFileSync(file, "utf8"));
  return dirname(dir) !== dir && saysCommonJs(dirname(dir));
}

/**
 * A module's entry is an ES module whatever a `package.json` says. Node detects that by itself unless the nearest
 * one says `commonjs`, and its loader hooks need a thread that the sandbox denies. Such a folder runs from a copy.
 */
export function asEsModule(folder: string): { dir: string; discard(): void } {
  const dir = realpathSync(folder);
  if (!saysCommonJs(dir)) return { dir, discard() {} };

  const copy = realpathSync(mkdtempSync(join(tmpdir(), "vyre-module-")));
  cpSync(dir, copy, { recursive: true, verbatimSymlinks: true });
  const file = join(copy, "package.json");
  const text = existsSync(file) ? readFileSync(file, "utf8") : "{}";
  // Removed first, so that a link in its place is replaced and not written through.
  rmSync(file, { force: true });
  writeFileSync(file, text.replace(/"type"(\s*:\s*"commonjs")/, '"x-type"$1'));
  return { dir: copy, discard: () => rmSync(copy, { recursive: true, force: true }) };
}
