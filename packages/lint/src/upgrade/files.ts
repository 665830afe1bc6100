import { isUtf8 } from "node:buffer";
import { chmodSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { VyreError } from "@vyre/contract";

/** Writes every new text, as UTF-8, beside its file before any file is replaced, so a full disk changes nothing. */
export function replaceFiles(dir: string, rewrites: { file: string; after: string }[]): void {
  const staged = new Map<string, string>();
  for (const { file, after } of rewrites) {
    try {
      const path = realpathSync(join(dir, file));
      const beside = `${path}.${process.pid}.upgrade`;
      if (after.includes("\ufffd") && !isUtf8(readFileSync(path))) throw new Error("it is not valid UTF-8");
      staged.set(beside, path);
      writeFileSync(beside, after, { flag: "wx" });
      chmodSync(beside, statSync(path).mode);
    } catch (cause) {
      for (const beside of staged.keys()) rmSync(beside, { force: true });
      const message = `${file} cannot be rewritten: ${(cause as Error).message}. Nothing was changed; put that right and run it again`;
      throw new VyreError("failed", message, { cause });
    }
  }
  for (const [beside, path] of staged) renameSync(beside, path);
}
