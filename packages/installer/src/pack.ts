import { existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { LIMITS, VyreError } from "@vyre/contract";
import { removeTree } from "./home/disk.js";
import { copyFolder } from "./sources/folder.js";
import { badSource } from "./sources/refusals.js";
import { refusal, refuseStaleBuild } from "./staging/stage.js";
import { walk } from "./tree/entries.js";

/** Hidden files such as `.env` and `.npmrc`, key files, and earlier tarballs. */
const UNSHARED = /^\.|\.(env|key|p12|pfx|ppk|jks|keystore|tgz)$/i;
/** A key in PEM's armour, also inside JSON. Code that only looks for the armour has no line of base64 after it. */
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----.{0,400}?[a-z\d+/]{60}/is;
/** With one time on every file, the same module packs to the same bytes. */
const PACKED_AT = new Date("2000-01-01T00:00:00Z");

/** What {@link packModule} wrote. */
export interface Packed {
  module: string;
  version: string;
  /** The tarball, as an absolute path. */
  file: string;
  /** What it holds, relative to the module. */
  files: string[];
}

/** Takes out of the copy each file of the module's own that holds a private key, whatever its name. */
async function dropPrivateKeys(dir: string): Promise<void> {
  for (const { path, stats } of [...walk(dir, (part) => basename(part) !== "node_modules")]) {
    // Without its NULs, UTF-16 reads as ASCII.
    if (!stats.isFile() || !PRIVATE_KEY.test((await readFile(join(dir, path), "latin1")).replaceAll("\0", "")))
      continue;
    if (/\.[cm]?[jt]sx?$|^(module|package)\.json$/.test(path))
      throw badSource(`${path} holds a private key`, "Take it out, and ask for the key under needs.credentials");
    await rm(join(dir, path));
  }
}

/**
 * Writes `<name>-<version>.tgz` in the folder `out`: what adding the module would copy, dependencies included, less
 * what is not meant for others. It checks those very files first, and runs none of them.
 *
 * @throws `bad_source`, `stale_build`, `limit`, `check_failed` or `cannot_write`.
 */
export async function packModule(folder: string, out = "."): Promise<Packed> {
  if (!existsSync(join(folder, "module.json")))
    throw badSource(`there is no module.json in ${resolve(folder)}`, "Give the folder that holds it");
  await refuseStaleBuild(resolve(folder));
  const [{ checkModule }, { create }] = await Promise.all([import("@vyre/lint"), import("tar/create")]);
  const scratch = await mkdtemp(join(tmpdir(), "vyre-pack-"));
  try {
    const [dir, packed] = [join(scratch, "package"), join(scratch, "packed.tgz")];
    const isHome = (path: string) => existsSync(join(folder, path, "state.db"));
    await copyFolder(folder, dir, LIMITS, scratch, (path) => UNSHARED.test(basename(path)) || isHome(path));
    await dropPrivateKeys(dir);
    const { ok, findings, manifest } = checkModule(dir);
    if (!ok || !manifest) throw refusal(findings);

    const files = [...walk(dir)].flatMap(({ path, stats }) => (stats.isDirectory() ? [] : path));
    const members = files.map((path) => `package/${path}`);
    await create({ cwd: scratch, file: packed, gzip: true, portable: true, mtime: PACKED_AT }, members);
    const file = resolve(out, `${manifest.name}-${manifest.version}.tgz`);
    await mkdir(out, { recursive: true })
      .then(() => copyFile(packed, file))
      .catch(({ code }: NodeJS.ErrnoException) => {
        throw new VyreError("cannot_write", `${file} cannot be written (${code}). Give another folder`);
      });
    return { module: manifest.name, version: manifest.version, file, files };
  } finally {
    await removeTree(scratch);
  }
}
