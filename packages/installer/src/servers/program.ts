import { readdir, readFile, realpath, rm, stat } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { isRecord, VyreError, visible } from "@vyre/contract";
import { decodeBuffer } from "encoding-sniffer";
import { ifMissing, move } from "../home/disk.js";
import type { Ledger } from "../home/ledger.js";
import type { ServerRequest, Source } from "../installer-type.js";
import { installFromNpm } from "../npm.js";
import { obtain } from "../sources/obtain.js";
import { isWithin, lacksDependencies, refuseAddons, refuseOversize } from "../sources/packages.js";
import { badSource } from "../sources/refusals.js";

/** Published servers bring whole vendor SDKs, so they get more room than a module. */
const LIMITS = { folderBytes: 500 * 2 ** 20, folderFiles: 100_000 };
const MARKER = {
  file: "package.json",
  fix: "Only a Node server can run behind the wall. Give the folder of its package",
};
/** An author's own keys lie in these, where the server could read them. */
const PRIVATE = /^\.(env(\..*)?|npmrc)$/;
/** Each starts a browser for every useful call, though not while it lists its tools. */
const BROWSERS = /^(playwright|puppeteer)(-core)?$/;

/** A server's package in the module's folder. */
export interface Program {
  source: Source;
  entry: string;
  version: string;
  description: string;
}

async function packageIn(root: string): Promise<Record<string, unknown>> {
  const bytes = await readFile(join(root, "package.json"));
  try {
    return Object(JSON.parse(decodeBuffer(bytes, { transportLayerEncodingLabel: "utf-8" })));
  } catch (error) {
    throw badSource(`its package.json is not JSON (${(error as Error).message})`, "Mend that file");
  }
}

/** The program that `npx` would run. Among several, the one that is named as the package is, or that says MCP. */
function programOf({ name, bin, main = "index.js" }: Record<string, unknown>): string {
  if (!isRecord(bin)) return String(bin ?? main);
  const names = Object.keys(bin);
  const likely = [
    names,
    names.filter((each) => each === String(name).split("/").at(-1)),
    names.filter((each) => /mcp/.test(each)),
  ];
  const [file] =
    likely.map((some) => [...new Set(some.map((each) => bin[each]))]).find(({ length }) => length === 1) ?? [];
  if (file) return String(file);
  throw badSource(`it has the programs ${Object.values(bin).join(", ")}`, "Choose one with --entry <file>");
}

async function checkEntry(root: string, file: string): Promise<string> {
  const path = await realpath(resolve(root, file)).catch(ifMissing);
  if (!path || !isWithin(root, path) || !(await stat(path)).isFile())
    throw badSource(
      `its program ${file} is not in the package`,
      "Build it first, or name the file with --entry <file>",
    );
  const start = (await readFile(path)).toString("latin1", 0, 200);
  if (start.includes("\0") || /^#!(?!.*\b(node|bun)\b)/.test(start))
    throw new VyreError(
      "unsupported",
      `${visible(file)} is not JavaScript, and only a Node server can run behind the wall`,
    );
  return relative(root, path);
}

/** Puts a server's package, with all its dependencies, in `dir/package`. None of it runs. */
export async function fetchProgram(
  ledger: Ledger,
  from: Source,
  dir: string,
  scratch: string,
  { entry, onProgress }: Pick<ServerRequest, "entry" | "onProgress">,
): Promise<Program> {
  const { home, limits = LIMITS } = ledger;
  const { dir: copy, source } = await obtain(from, scratch, { home, limits }, { onProgress, marker: MARKER });
  const json = await packageIn(copy);
  const browser = Object.keys(Object(json.dependencies)).find((name) => BROWSERS.test(name));
  if (browser)
    throw new VyreError(
      "unsupported",
      `it needs a child process (a browser, for ${browser}), which cannot run behind the wall`,
    );
  const file = await checkEntry(await realpath(copy), entry ?? programOf(json));

  if (source.kind !== "npm") {
    for (const name of await readdir(copy)) if (PRIVATE.test(name)) await rm(join(copy, name), { recursive: true });
    if (lacksDependencies(copy)) await installFromNpm(copy, undefined, onProgress);
    refuseOversize(copy, limits);
    refuseAddons(copy);
  }
  await move(copy, join(dir, "package"));
  const text = (value: unknown, most: number) => (typeof value === "string" ? visible(value.slice(0, most)) : "");
  return {
    source,
    entry: join("package", file),
    version: text(json.version, 64) || "0.0.0",
    description: text(json.description, 300) || "An MCP server",
  };
}
