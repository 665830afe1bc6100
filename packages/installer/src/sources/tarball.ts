import { mkdir, readdir, readFile, stat, symlink, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { eachFile, errno } from "../home/disk.js";
import type { FolderLimits } from "../installer-type.js";
import { archiveBytes, badSource, createTally, leadsOutside, notPlain, tooLarge } from "./refusals.js";

const LONGEST_PATH = 1024;
const GZIP = "1f8b";
const ZSTD = "28b52ffd";

interface Member {
  path: string;
  type: string;
  link?: string | undefined;
  chunks: Buffer[];
}

const startsWith = (bytes: Buffer, magic: string): boolean => bytes.toString("hex", 0, 4).startsWith(magic);
const unreadable = (reason: string) =>
  badSource(`it is not a whole .tar or .tgz file (${reason})`, "Download or pack it again, or give the folder");

async function inflate(bytes: Buffer, limits: FolderLimits): Promise<Buffer> {
  if (!startsWith(bytes, GZIP)) return bytes;
  return promisify(gunzip)(bytes, { maxOutputLength: archiveBytes(limits) }).catch((error: Error) => {
    throw errno(error) === "ERR_BUFFER_TOO_LARGE" ? tooLarge(limits) : unreadable(error.message);
  });
}

async function membersOf(tar: Buffer): Promise<Member[]> {
  // The parser would inflate these by itself, past our limit.
  if (startsWith(tar, GZIP) || startsWith(tar, ZSTD)) throw unreadable("it has another kind of compression");
  const { Parser } = await import("tar/parse");
  return new Promise((resolve, reject) => {
    const members: Member[] = [];
    const parser = new Parser({ strict: true, brotli: false });
    parser.on("entry", (entry) => {
      const chunks: Buffer[] = [];
      members.push({ path: entry.path, type: entry.type, link: entry.linkpath, chunks });
      entry.on("data", (chunk: Buffer) => chunks.push(chunk));
    });
    parser.on("ignoredEntry", (entry) => reject(unreadable(`${entry.path} is of the kind ${entry.type}`)));
    parser.on("error", (error: Error) => reject(unreadable(error.message)));
    parser.on("end", () => resolve(members));
    parser.end(tar);
  });
}

/** Sorts the members by kind, and refuses the whole archive before any of it is written. */
function plan(members: Member[], limits: FolderLimits) {
  const count = createTally(limits);
  const folders = new Set(["."]);
  const files = new Map<string, Member>();

  function addFolder(path: string): void {
    if (folders.has(path)) return;
    addFolder(posix.dirname(path));
    count("folder");
    folders.add(path);
  }

  for (const member of members) {
    const { type, chunks } = member;
    if (member.path.startsWith("/") || member.path.split(/[\\/]/).includes("..")) throw leadsOutside(member.path);
    if (member.path.length > LONGEST_PATH) throw unreadable(`a path is over ${LONGEST_PATH} characters long`);
    const path = posix.normalize(member.path).replace(/\/$/, "");
    // macOS packs each file's attributes beside it under this name.
    if (posix.basename(path).startsWith("._")) continue;
    addFolder(type === "Directory" ? path : posix.dirname(path));
    if (type === "Directory") continue;
    if (!["File", "OldFile", "SymbolicLink"].includes(type)) throw notPlain(path);
    if (files.has(path)) throw unreadable(`${path} is in it twice`);
    count(
      "file",
      chunks.reduce((sum, { length }) => sum + length, 0),
    );
    files.set(path, member);
  }
  const both = [...files.keys()].find((path) => folders.has(path));
  if (both) throw unreadable(`${both} is in it as a folder, and also as a file or link`);
  return { folders, files };
}

/**
 * Unpacks an archive into a new folder, and gives the folder in it that holds the module. Where its links lead is
 * judged later, as for any folder: here they only come after every folder, so nothing is written through one.
 */
export async function unpack(bytes: Buffer, into: string, limits: FolderLimits): Promise<string> {
  const { folders, files } = plan(await membersOf(await inflate(bytes, limits)), limits);
  for (const path of folders) await mkdir(join(into, path), { recursive: true, mode: 0o700 });
  await eachFile([...files], ([path, { type, link, chunks }]) =>
    type === "SymbolicLink"
      ? symlink(link ?? "", join(into, path))
      : writeFile(join(into, path), chunks, { flag: "wx" }),
  );
  const [only, ...others] = await readdir(into, { withFileTypes: true });
  return only?.isDirectory() && others.length === 0 ? join(into, only.name) : into;
}

export async function readTarball(path: string, limits: FolderLimits): Promise<Buffer> {
  if ((await stat(path)).size > archiveBytes(limits)) throw tooLarge(limits);
  return readFile(path);
}
