import { lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { type Finding, finding } from "@vyre/findings";

/** How large a module's folder may be. */
export interface FolderLimits {
  folderBytes: number;
  folderFiles: number;
}

/** A module's folder. Paths are relative to it, with `/`. */
export interface Folder {
  /** Its real path. */
  root: string;
  /** Every ordinary file that has been listed. */
  files: string[];
  findings: Finding[];
  isOverLimit: boolean;
  /** Adds a subfolder to the listing, once. */
  list(path: string): void;
}

/** The path inside `root` of an absolute path, or `undefined` when it is outside. */
export function inside(root: string, absolute: string): string | undefined {
  const steps = relative(root, absolute);
  return isAbsolute(steps) || steps.split(sep)[0] === ".." ? undefined : steps.replaceAll(sep, "/");
}

/** A link must still lead inside after the folder is copied, so an absolute one never does. */
function linkLeaves(root: string, link: string): boolean {
  const target = readlinkSync(link);
  if (isAbsolute(target) || inside(root, resolve(dirname(link), target)) === undefined) return true;
  try {
    return inside(root, realpathSync(link)) === undefined;
  } catch {
    return false;
  }
}

/**
 * Lists a folder without following links, and stops at a limit. `node_modules` is left out, because most of an
 * author's is tooling: the packages that the entry reaches are listed as they are found.
 */
export function openFolder(dir: string, limits: FolderLimits): Folder {
  const root = realpathSync.native(dir);
  const folder: Folder = { root, files: [], findings: [], isOverLimit: false, list };
  const listed = new Set<string>();
  let [bytes, count] = [0, 0];

  function add(path: string): void {
    const stats = lstatSync(join(root, path));
    if (stats.isDirectory()) {
      list(path);
      return;
    }
    if (stats.isFile()) folder.files.push(path);
    if (stats.isSymbolicLink() && linkLeaves(root, join(root, path))) {
      folder.findings.push(finding("file-outside", { path }, { file: path, line: 1, column: 1 }));
    }
    bytes += stats.size;
    count += 1;
    if (bytes <= limits.folderBytes && count <= limits.folderFiles) return;
    const limit =
      bytes > limits.folderBytes
        ? `${limits.folderBytes / 2 ** 20} MB`
        : `${limits.folderFiles.toLocaleString("en")} files`;
    folder.findings.push(finding("folder-too-large", { limit }, { file: "module.json", line: 1, column: 1 }));
    folder.isOverLimit = true;
  }

  function list(parent: string): void {
    if (listed.has(parent)) return;
    listed.add(parent);
    let path = parent;
    try {
      for (const name of readdirSync(join(root, parent)).sort()) {
        path = parent ? `${parent}/${name}` : name;
        if (!folder.isOverLimit && name !== "node_modules" && name !== ".git") add(path);
      }
    } catch (error) {
      const reason = (error as NodeJS.ErrnoException).code ?? "it nests too deeply";
      folder.findings.push(finding("file-unreadable", { path, reason }, { file: path, line: 1, column: 1 }));
    }
  }

  list("");
  return folder;
}
