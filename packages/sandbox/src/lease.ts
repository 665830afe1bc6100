import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isRecord, VyreError } from "@vyre/contract";
import { startTime } from "./watch/process.js";

const FORMAT = 1;
const RECORD_LENGTH = 128;

/** The right to one writable folder. It names a process, and is void once that process has ended. */
export interface Lease {
  /** Names the child instead of the host, so the lease outlasts a killed host for as long as the child does. */
  passTo(pid: number): void;
  release(): void;
}

const recordOf = (pid: number): string =>
  JSON.stringify({ format: FORMAT, pid, started: startTime(pid) }).padEnd(RECORD_LENGTH);

function isHeld(path: string): boolean {
  try {
    const record: unknown = JSON.parse(readFileSync(path, "utf8"));
    if (!isRecord(record)) return false;
    if (Number(record.format) > FORMAT) return true;
    return typeof record.started === "string" && startTime(Number(record.pid)) === record.started;
  } catch {
    return false;
  }
}

/** Takes the lease on a folder, unless a live process has it. It is kept beside the folder, out of the child's reach. */
export function takeLease(folder: string): Lease | undefined {
  const path = join(dirname(folder), `.${basename(folder)}.lease`);
  let mine = recordOf(process.pid);
  const create = () => {
    try {
      writeFileSync(path, mine, { flag: "wx", mode: 0o600 });
      return true;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EEXIST") return false;
      if (code !== "ENOSPC" && code !== "EDQUOT") throw error;
      throw new VyreError("disk_full", `no space is left for ${folder}. Free some and try again`, { cause: error });
    }
  };
  if (!create()) {
    if (isHeld(path)) return undefined;
    rmSync(path, { force: true });
    if (!create()) return undefined;
  }
  return {
    passTo(pid) {
      const record = recordOf(pid);
      // Overwritten in place: on ext4, replacing or truncating a file waits for the disk.
      writeFileSync(path, record, { flag: "r+" });
      mine = record;
    },
    release() {
      try {
        // The next child may have taken over already.
        if (readFileSync(path, "utf8") === mine) rmSync(path);
      } catch {
        // A lease left behind names an ended process, and binds nobody.
      }
    },
  };
}
