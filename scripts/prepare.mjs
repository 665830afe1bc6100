// Builds the CLI when npm installs this repository from a git URL. Does nothing in a checkout.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { env } = process;
const here = realpathSync(".");

// npm runs prepare twice in its clone: first from a nested install, then just before packing.
if (!basename(here).startsWith("git-clone") || env._PACOTE_NO_PREPARE_ || env.VYRE_BOOTSTRAP) process.exit(0);

// With -g, the nested install has replaced the target folder by a link to this temporary clone.
const { name } = JSON.parse(readFileSync("package.json", "utf8"));
const target = join(env.npm_config_global_prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(target) === here) {
  unlinkSync(target);
  mkdirSync(target);
}

execFileSync(process.execPath, ["scripts/setup.mjs"], { stdio: "inherit" });

// The same replacing loses any dependency of this package, so the Landlock wall's addon goes along with the build.
const addon = `node_modules/@koromix/koffi-linux-${process.arch}`;
if (existsSync(`apps/cli/${addon}`))
  cpSync(realpathSync(`apps/cli/${addon}`), `apps/cli/dist/${addon}`, { recursive: true });
