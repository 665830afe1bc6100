import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.js";

const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*$/u;

/** The names of a home's profiles, sorted. */
export function profileNames(home: string): string[] {
  const folder = join(home, "profiles");
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => NAME.test(name) && existsSync(join(folder, name, "profile.yml")))
    .sort();
}

/** The files of a home that make up a profile, whether they exist or not. Throws `bad_name` for a path. */
export function profileFiles(home: string, name: string): [profile: string, patch: string, homePatch: string] {
  if (!NAME.test(name)) {
    throw new Failure(`${JSON.stringify(name)} is not a profile name. Use letters, digits, dashes and dots`, {
      code: "bad_name",
    });
  }
  const folder = join(home, "profiles", name);
  return [join(folder, "profile.yml"), join(folder, "patch.yml"), join(home, "patch.yml")];
}
