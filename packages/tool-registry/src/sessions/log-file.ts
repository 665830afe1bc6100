import * as fs from "node:fs";
import { dirname } from "node:path";
import { Failure } from "../failure.js";
import { isRecord } from "../schema.js";

const FORMAT = "tool-registry-log";
const VERSION = 1;
const HEADER = JSON.stringify({ format: FORMAT, version: VERSION });

function parse(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

function checkHeader(path: string, header: unknown): void {
  if (!isRecord(header) || header.format !== FORMAT || typeof header.version !== "number") {
    throw new Failure(`${path} is not a session log. Point path at a new file`, { code: "bad_log" });
  }
  if (header.version > VERSION) {
    throw new Failure(`${path} has format ${header.version}, and this reads ${VERSION}. Update @vyre/tool-registry`, {
      code: "newer_format",
    });
  }
}

/** Reads the entries, and how many bytes of the file are sound. */
function read<Entry>(path: string, bytes: Buffer, isEntry: (value: unknown) => value is Entry) {
  const lines = bytes.toString("utf8").split("\n");
  const entries: Entry[] = [];
  if (lines.length === 1 && HEADER.startsWith(lines[0] ?? "")) return { entries, sound: 0 };
  checkHeader(path, parse(lines[0] ?? ""));
  for (const [index, line] of lines.entries()) {
    if (index === 0 || line.trim() === "") continue;
    const entry = parse(line);
    if (isEntry(entry)) {
      entries.push(entry);
    } else if (index === lines.length - 1) {
      // A line with no end was never acknowledged.
      return { entries, sound: bytes.lastIndexOf("\n") + 1 };
    } else {
      // Skipping it could bring back a wider policy or a used verdict.
      throw new Failure(`${path}:${index + 1}: this line is damaged. Repair it, or move the file away`, {
        code: "bad_log",
      });
    }
  }
  return { entries, sound: bytes.length };
}

/** A new file's name is durable only once its folder is synced. Windows cannot open a folder. */
function syncFolder(folder: string): void {
  if (process.platform === "win32") return;
  const fd = fs.openSync(folder, "r");
  try {
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
}

/** Opens a file of JSON lines under a version header, and gives its entries. A last line that a crash tore is dropped. */
export function openLogFile<Entry>(path: string, isEntry: (value: unknown) => value is Entry) {
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const fd = fs.openSync(path, "a+", 0o600);
  let open = true;
  let size = 0;

  const close = (): void => {
    if (open) fs.closeSync(fd);
    open = false;
  };
  /** Returns once the line is on disk. If it throws, the file is as it was. */
  const append = (line: string): void => {
    if (!open) throw new Failure(`${path} is closed`, { code: "disposed" });
    if (fs.fstatSync(fd).size !== size) {
      throw new Failure(`${path} was written by another process. Give each its own log, and restart`, {
        code: "bad_log",
      });
    }
    const bytes = Buffer.from(`${line}\n`);
    try {
      fs.writeFileSync(fd, bytes);
      fs.fdatasyncSync(fd);
    } catch (error) {
      fs.truncateSync(path, size);
      throw error;
    }
    size += bytes.length;
  };

  try {
    const bytes = fs.readFileSync(fd);
    const { entries, sound } = read(path, bytes, isEntry);
    size = sound;
    if (sound < bytes.length) fs.truncateSync(path, sound);
    if (sound === 0) {
      append(HEADER);
      syncFolder(dirname(path));
    } else if (bytes.lastIndexOf("\n", sound - 1) !== sound - 1) {
      append("");
    }
    return { entries, append, close };
  } catch (error) {
    close();
    throw error;
  }
}
