import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ifMissing } from "../home/disk.js";
import type { Source } from "../installer-type.js";
import { badSource } from "./refusals.js";

const URL_LIKE = /^[a-z][a-z0-9+.-]*:\/\//i;
/** `git@code.example:juniper/bakery.git` */
export const SCP_LIKE = /^\w[\w.-]*@\w[\w.-]*:/;
/** A name, then perhaps a version, range or tag. npm would take much else for a path or a repository. */
const NPM_SPEC = /^(@[\w.~-]+\/)?\w[\w.~-]*(@[\w^~<>=*][\w.+^~<>=*| -]*)?$/;
const TARBALL = /\.(tgz|tar|tar\.gz)$/i;

/** A source as the person would type it. */
export function sourceText(source: Source): string {
  if (source.kind === "npm") return `npm:${source.spec}`;
  return "url" in source ? source.url : source.path;
}

async function onDisk(path: string): Promise<Source> {
  const stats = await stat(path).catch(ifMissing);
  if (stats?.isDirectory()) return { kind: "folder", path };
  if (stats?.isFile()) return { kind: "tarball", path };
  throw badSource(`there is no folder or tarball at ${path}`, "Give a folder, a .tgz file, a git URL or npm:<package>");
}

export async function parseSource(text: string, cwd = "."): Promise<Source> {
  if (text === "" || text.includes("\0"))
    throw badSource("no source is named", "Give a folder, a tarball or a git URL");
  if (text.startsWith("npm:")) {
    const spec = text.slice("npm:".length);
    if (NPM_SPEC.test(spec)) return { kind: "npm", spec };
    throw badSource(`${spec} is not a package`, "Write it as npm:<name>, or npm:<name>@<version>");
  }
  if (!URL_LIKE.test(text) && !SCP_LIKE.test(text)) return onDisk(resolve(cwd, text));
  if (!TARBALL.test(text)) return { kind: "git", url: text };
  if (text.startsWith("file:///")) return onDisk(fileURLToPath(text));
  throw badSource("a tarball is read from this machine only", "Download it, then give its path");
}
