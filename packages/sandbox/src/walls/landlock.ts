import { addonFolder, NO_ADDON, throughLauncher } from "../native.js";
import { runtimePaths } from "./runtime.js";
import type { Command, Job } from "./wall.js";

/** OpenSSL goes without settings that are missing, but stops Node at ones that it may not read. */
const NO_OPENSSL_SETTINGS = "--openssl-config=/proc/none";

/** Landlock for files and seccomp for the rest. It needs no privilege and no namespace. */
export function landlock({ argv: [node, ...words], read, write, landlockAbi }: Job): Command {
  const addon = addonFolder();
  if (!addon) throw new Error(NO_ADDON.reason);
  const rules = { host: process.pid, run: runtimePaths(node), read, write, highestAbi: landlockAbi };
  return { reports: true, argv: throughLauncher({ addon, landlock: rules }, [node, NO_OPENSSL_SETTINGS, ...words]) };
}
