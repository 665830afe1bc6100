import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Finding, finding } from "@vyre/findings";
import type { Folder } from "./folder.js";
import { createResolver, type Resolve } from "./resolve.js";
import { parseFile, type SourceFile } from "./source-file.js";

/** The files that have been reached so far. Each is read and parsed once, and never run. */
export interface Program {
  folder: Folder;
  /** It grows while it is walked. */
  files: SourceFile[];
  /** Why a file that was reached could not be parsed. */
  findings: Finding[];
  resolve: Resolve;
  /** Gives `undefined` for a file that is not JavaScript, or not valid. */
  load(path: string): SourceFile | undefined;
}

const PACKAGE_FOLDER = /^(.*\/)?node_modules\/(@[^/]+\/)?[^/]+/;

/** Whether a file belongs to a package that the module ships, and not to its author. */
export const isShipped = (path: string): boolean => PACKAGE_FOLDER.test(path);

type Thrown = Error & { code?: string; pos?: number; loc?: { line: number; column: number } };

function unparsed(path: string, text: string, { code, message, loc }: Thrown): Finding {
  const place = { file: path, line: loc?.line ?? 1, column: (loc?.column ?? 0) + 1 };
  if (code) return finding("file-unreadable", { path, reason: code }, place);
  const isUtf16 = text.slice(0, 4).includes("\0");
  const reason = isUtf16 ? "it is saved as UTF-16, and Node reads only UTF-8" : message.replace(/ \(\d+:\d+\)$/, "");
  return finding("syntax-error", { reason }, place);
}

/** A `.js` file may be of either kind. When it is of neither, the parse that got further has the better message. */
function parseEither(path: string, text: string): SourceFile {
  try {
    return parseFile(path, text, "module");
  } catch (asModule) {
    try {
      return parseFile(path, text, "commonjs");
    } catch (asScript) {
      throw ((asScript as Thrown).pos ?? 0) > ((asModule as Thrown).pos ?? 0) ? asScript : asModule;
    }
  }
}

export function openProgram(folder: Folder, main?: string): Program {
  const loaded = new Map<string, SourceFile | undefined>();
  const program: Program = { folder, files: [], findings: [], resolve: createResolver(folder.root), load };

  function read(path: string): SourceFile | undefined {
    const shipped = PACKAGE_FOLDER.exec(path);
    if (shipped) folder.list(shipped[0]);
    if (folder.isOverLimit || (path !== main && /\.(json|node|wasm)$/.test(path))) return undefined;
    let text = "";
    try {
      text = readFileSync(join(folder.root, path), "utf8").replace(/^\ufeff/, "");
      if (path === main || path.endsWith(".mjs")) return parseFile(path, text, "module");
      return path.endsWith(".cjs") ? parseFile(path, text, "commonjs") : parseEither(path, text);
    } catch (error) {
      program.findings.push(unparsed(path, text, error as Thrown));
      return undefined;
    }
  }

  function load(path: string): SourceFile | undefined {
    if (!loaded.has(path)) {
      const file = read(path);
      loaded.set(path, file);
      if (file) program.files.push(file);
    }
    return loaded.get(path);
  }
  return program;
}
