import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { VyreError, visible } from "@vyre/contract";
import { isProblem, manifestFindings } from "@vyre/manifest/core";
import { projectFiles } from "./project.js";
import { sampleManifest } from "./sample.js";

const NAME = /^[a-z][a-z0-9-]{1,40}$/;

/** The options of {@link newModule}. */
export interface NewModuleOptions {
  /** The parent of the new folder. It is made if it is missing. @defaultValue the working directory */
  dir?: string;
  /** Writes TypeScript, with its build. */
  ts?: boolean;
}

/** What {@link newModule} wrote. */
export interface NewModule {
  module: string;
  /** The new folder, as an absolute path. */
  dir: string;
  /** Relative to `dir`. */
  files: string[];
}

function whyNot(name: string): string | undefined {
  if (!NAME.test(name)) {
    const near = name
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .replace(/^[^a-z]+|-$/g, "");
    return `Use 2 to 41 lowercase letters, digits and dashes, starting with a letter, such as ${NAME.test(near) ? near : "bakery"}`;
  }
  if (/^sqlite(-|$)/.test(name))
    return "Its tables would start with sqlite_, which SQLite keeps for itself. Pick another";
  const problem = manifestFindings(sampleManifest(name, false)).find(isProblem);
  return problem && `Pick another: ${problem.message}`;
}

/**
 * Writes a module that passes check and test as it is, with nothing to install. This is `vyre module new`.
 *
 * @throws `bad_input` for the name, `exists` when the folder holds anything, `cannot_write`. No file is then left.
 */
export function newModule(name: string, { dir: parent = ".", ts = false }: NewModuleOptions = {}): NewModule {
  const flaw = whyNot(name);
  if (flaw) throw new VyreError("bad_input", `"${visible(name)}" cannot be a module's name. ${flaw}`);
  const dir = resolve(parent, name);
  if (existsSync(dir) && (!statSync(dir).isDirectory() || readdirSync(dir).length > 0))
    throw new VyreError("exists", `${visible(dir)} is already there. Pick another name, or another parent with --dir`);

  const files = projectFiles(name, ts);
  // So that even an edit made at once counts as newer than the build.
  const earlier = new Date(Date.now() - 2000);
  const made: string[] = [];
  try {
    for (const [file, text] of Object.entries(files)) {
      const path = join(dir, file);
      const folder = mkdirSync(dirname(path), { recursive: true });
      made.push(folder ?? path);
      writeFileSync(path, text, { flag: "wx" });
      utimesSync(path, earlier, earlier);
    }
  } catch (cause) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    const reason = visible((cause as Error).message);
    throw new VyreError(
      "cannot_write",
      `${visible(dir)} cannot be written (${reason}). Pick another parent with --dir`,
      { cause },
    );
  }
  return { module: name, dir, files: Object.keys(files) };
}
