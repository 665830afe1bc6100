import { chmodSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { VyreError } from "@vyre/contract";
import { syncPath } from "@vyre/store";
import type { KeySource } from "./source.js";

const FORMAT = 1;

/** Keeps the key in `<folder>/vault-<id>.key`, with mode 0600. */
export function fileKey(folder: string): KeySource {
  const pathOf = (id: string) => join(folder, `vault-${id}.key`);
  return {
    kind: "file",
    describe: pathOf,
    read(id) {
      const path = pathOf(id);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats) return undefined;
      // A copy or an unpacked archive often loses the mode.
      if (stats.mode & 0o077) chmodSync(path, 0o600);
      const [label, format, key = ""] = readFileSync(path, "utf8").trim().split(/\s+/);
      if (label === "vyre-vault-key" && Number(format) > FORMAT) {
        throw new VyreError("newer_format", `${path} was written by a newer Vyre. Update Vyre`);
      }
      return key;
    },
    write(id, key) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(pathOf(id), `vyre-vault-key ${FORMAT} ${key}\n`, { mode: 0o600, flag: "wx", flush: true });
      if (process.platform !== "win32") syncPath(folder);
    },
    remove: (id) => rmSync(pathOf(id), { force: true }),
  };
}
