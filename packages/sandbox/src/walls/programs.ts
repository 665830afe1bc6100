import { accessSync, constants } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { VyreError } from "@vyre/contract";

// Searched before PATH, which under `npm run` begins with folders that a package can write to.
const SYSTEM_FOLDERS = ["/usr/bin", "/usr/sbin", "/bin", "/sbin"];

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path of an installed program. */
export function program(name: string): string {
  const onPath = (process.env.PATH ?? "").split(delimiter);
  const folders = [...SYSTEM_FOLDERS, ...onPath.filter((path) => isAbsolute(path) && !path.includes("node_modules"))];
  const found = folders.map((folder) => join(folder, name)).find(isExecutable);
  if (found === undefined) throw new VyreError("not_found", `${name} is not installed`);
  return found;
}
