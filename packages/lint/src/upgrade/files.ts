import { chmodSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { VyreError } from "@vyre/contract";

/** Encodes text as the file was: UTF-8 or UTF-16, with or without a byte order mark. */
function encodedLike(original: Buffer, before: string, after: string): Buffer {
  const encoders = [
    (text: string) => Buffer.from(text),
    (text: string) => Buffer.from(text, "utf16le"),
    (text: string) => Buffer.from(text, "utf16le").swap16(),
  ];
  for (const encode of encoders) {
    for (const mark of ["", "\ufeff"]) if (encode(mark + before).equals(original)) return encode(mark + after);
  }
  throw new Error("it has changed, or is not valid UTF-8");
}

/** Writes every new text beside its file before any file is replaced, so a full disk changes nothing. */
export function replaceFiles(dir: string, rewrites: { file: string; before: string; after: string }[]): void {
  const staged = new Map<string, string>();
  for (const { file, before, after } of rewrites) {
    try {
      const path = realpathSync(join(dir, file));
      const beside = `${path}.${process.pid}.upgrade`;
      const bytes = encodedLike(readFileSync(path), before, after);
      staged.set(beside, path);
      writeFileSync(beside, bytes, { flag: "wx" });
      chmodSync(beside, statSync(path).mode);
    } catch (cause) {
      for (const beside of staged.keys()) rmSync(beside, { force: true });
      const message = `${file} cannot be rewritten: ${(cause as Error).message}. Nothing was changed; put that right and run it again`;
      throw new VyreError("failed", message, { cause });
    }
  }
  for (const [beside, path] of staged) renameSync(beside, path);
}
