import { readFile, realpath, stat } from "node:fs/promises";
import { extname, join, sep } from "node:path";
import { LIMITS } from "@vyre/contract";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

export const typeOf = (path: string): string => TYPES[extname(path)] ?? "application/octet-stream";

/** A regular file of a bounded size that really lies inside the folder, or nothing. */
export async function readInside(folder: string, path: string): Promise<Buffer<ArrayBuffer> | undefined> {
  try {
    const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
    const found = await stat(file);
    if (!file.startsWith(root + sep) || !found.isFile() || found.size > LIMITS.bodyBytes) return undefined;
    return await readFile(file);
  } catch {
    return undefined;
  }
}
