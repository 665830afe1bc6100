import { realpathSync, statSync } from "node:fs";
import { VyreError } from "@vyre/contract";
import { permissionFlags } from "./walls/permissions.js";
import { isWithin, outermost } from "./walls/runtime.js";
import type { Plan } from "./walls/wall.js";

/** What a child runs, and what it may touch. Inside, every path is its real path outside. */
export interface Access {
  /** The file that Node runs. It is always readable. */
  entry: string;
  args?: string[];
  /** Files and folders that it may read. */
  read: string[];
  /** The one folder that it may write, and its working folder. It must exist, in a folder that the host can write. */
  write: string;
}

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

export function planFor(access: Access): Plan {
  const [entry, write] = [realPath(access.entry), realPath(access.write)];
  if (!statSync(write).isDirectory()) throw new VyreError("bad_input", `${write} is a file. Give a folder to write in`);
  const read = outermost([entry, ...access.read.map(realPath)]).filter((path) => !isWithin(write, path));
  // Given both `data` and `data-code`, Node's permission model denies the folder `data` itself.
  const namesake = read.find((path) => path.startsWith(write));
  if (namesake) {
    throw new VyreError("bad_input", `${namesake} begins with the name of ${write}, which Node confuses. Rename one`);
  }
  const node = realpathSync.native(process.execPath);
  return { argv: [node, ...permissionFlags(read, write), entry, ...(access.args ?? [])], read, write };
}
