import { readlinkSync, realpathSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { VyreError } from "@vyre/contract";
import { isWithin, outermost } from "./walls/runtime.js";
import type { Job, Wall } from "./walls/wall.js";

/** What a child runs, and what it may touch. Inside, every path is its real path outside. */
export interface Program {
  /** The file that Node runs, an ES module or CommonJS. It is always readable. */
  entry: string;
  args?: string[];
  /** Variables for `process.env`. They are set once Node runs, so neither Node nor the wall obeys them. */
  env?: Record<string, string>;
  /** Files that run before the entry, in order. They are always readable. */
  preload?: string[];
  /** Files and folders that it may read. */
  read?: string[];
  /** Its own folder, where it works and may write. It must exist, in a folder that the host can write. */
  write: string;
  /** Other folders that it may read and write. Their size is not limited, and other children may share them. */
  edit?: string[];
}

const LOCALE = /^(LANG|LC_(ALL|COLLATE|CTYPE|MESSAGES|MONETARY|NUMERIC|TIME))$/;

/** Given as real variables, `LD_PRELOAD` would run code outside the wall and `NODE_OPTIONS` would widen permissions. */
const UNPACK_ENV =
  "data:text/javascript,const { env } = process, given = JSON.parse(env.VYRE_ENV); delete env.VYRE_ENV; Object.assign(env, given)";

/** Optimising SQLite's WebAssembly costs each child tens of megabytes, so V8 does it only for code that is very hot. */
const LAZY_WASM = "--wasm-tiering-budget=2000000000";

function realPath(path: string): string {
  let real: string;
  try {
    real = realpathSync.native(path);
  } catch (cause) {
    throw new VyreError("not_found", `${path} cannot be opened for the sandbox. Check that it exists`, { cause });
  }
  if (!real.includes("*")) return real;
  throw new VyreError("bad_input", `${real} has a * in it, which Node would take for a wildcard. Rename it`);
}

function realFolder(path: string): string {
  if (statSync(realPath(path)).isDirectory()) return realPath(path);
  throw new VyreError("bad_input", `${path} is a file. Give a folder to write in`);
}

/**
 * Given `notes` and `notes-old`, Node denies the folder `notes` itself. `notes*` covers both, but also any other path
 * that begins so, which only a kernel wall then keeps closed.
 */
function readable(paths: string[], hasWall: boolean): string[] {
  const stems = paths.filter((path) => !paths.some((other) => other !== path && path.startsWith(other)));
  return stems.map((stem) => {
    const namesake = paths.find((path) => path !== stem && path.startsWith(stem));
    if (!namesake) return stem;
    if (hasWall) return `${stem}*`;
    throw new VyreError("bad_input", `${namesake} begins with the name of ${stem}, which Node confuses. Rename one`);
  });
}

/** The second layer: Node's permission model, which also denies processes, workers, addons and the inspector. */
function permissionFlags(read: string[], write: string[], hasWall: boolean): string[] {
  const knows = (flag: string) => process.allowedNodeEnvironmentFlags.has(flag);
  return [
    knows("--permission") ? "--permission" : "--experimental-permission",
    "--disable-warning=ExperimentalWarning",
    // `node:sqlite` opens files without asking the permission model.
    ...(knows("--no-experimental-sqlite") ? ["--no-experimental-sqlite"] : []),
    ...readable(outermost([...read, ...write]), hasWall).map((path) => `--allow-fs-read=${path}`),
    ...write.map((path) => `--allow-fs-write=${path}`),
    // Node 20 warns about a comma in a lone flag, which once separated paths.
    ...(write[0]?.includes(",") ? [`--allow-fs-write=${write[0]}/.vyre`] : []),
  ];
}

/** The child cannot see /etc/localtime. Reading the link is far quicker than starting `Intl`. */
function systemTimeZone(): string {
  try {
    const zone = /zoneinfo\/(.+)$/.exec(readlinkSync("/etc/localtime"))?.[1];
    if (zone) return zone;
  } catch {
    // Not a link on this machine.
  }
  return new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
}

/** The time zone and the locale, and nothing else. */
export function inheritedEnv(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const locale = Object.entries(env).filter(([name]) => LOCALE.test(name));
  return { ...Object.fromEntries(locale), TZ: env.TZ && !/^:?\//.test(env.TZ) ? env.TZ : systemTimeZone() };
}

/** Checks a program's paths, and writes its command line. */
export function jobFor(program: Program, wall: Wall): Job {
  const [entry, cwd] = [realPath(program.entry), realFolder(program.write)];
  const preload = (program.preload ?? []).map(realPath);
  const edit = (program.edit ?? []).map(realFolder);
  const read = [entry, ...preload, ...(program.read ?? []).map(realPath)].filter((path) => !isWithin(cwd, path));
  for (const folder of edit) {
    const inside = [...read, cwd].find((path) => isWithin(folder, path));
    if (inside)
      throw new VyreError("bad_input", `${folder} cannot be writable, since it holds ${inside}. Give a smaller one`);
  }
  const write = outermost([cwd, ...edit]);
  const imports = [...(program.env ? [UNPACK_ENV] : []), ...preload.map((path) => pathToFileURL(path).href)];
  const flags = [
    LAZY_WASM,
    ...permissionFlags(read, write, wall.kind !== "none"),
    ...imports.map((url) => `--import=${url}`),
  ];
  return {
    argv: [realpathSync.native(process.execPath), ...flags, entry, ...(program.args ?? [])],
    env: { ...inheritedEnv(process.env), ...(program.env && { VYRE_ENV: JSON.stringify(program.env) }) },
    cwd,
    read: outermost(read),
    write,
  };
}
