import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { hasFilter } from "./walls/filter.js";
import type { Job, Orders } from "./walls/wall.js";

/** koffi's prebuilt addon, taken without the package around it, which has an install script. */
const ADDON = `@koromix/koffi-linux-${process.arch}`;

/** Why system calls cannot be made from here, and the cure. */
export const NO_ADDON = hasFilter(process.arch)
  ? { reason: `the optional package ${ADDON} is not installed`, fix: "Install again, without --omit=optional" }
  : { reason: `there is no system call filter for ${process.arch}`, fix: "Use an x86-64 or arm64 machine" };

/** The folder of the addon through which Node makes system calls, if it is installed. */
export function addonFolder(): string | undefined {
  try {
    return hasFilter(process.arch) ? dirname(createRequire(import.meta.url).resolve(ADDON)) : undefined;
  } catch {
    return undefined;
  }
}

/** The built `launcher.ts`. A program that bundles this package copies it to its own `dist`. */
export const launcherFile = (): string => realpathSync(new URL("../dist/launcher.cjs", import.meta.url));

/** The command that restricts itself as the orders say, and then becomes `argv`. */
export const throughLauncher = (orders: Orders, argv: Job["argv"]): Job["argv"] => [
  argv[0],
  launcherFile(),
  JSON.stringify(orders),
  ...argv,
];
