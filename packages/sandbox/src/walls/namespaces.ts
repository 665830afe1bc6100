import { statSync } from "node:fs";
import { dirname } from "node:path";
import { addonFolder, launcherFile, throughLauncher } from "../native.js";
import { program } from "./programs.js";
import { outermost, runtimePaths } from "./runtime.js";
import { type Command, type Job, PID_REPORT } from "./wall.js";

/** The new root is built over a folder that every Linux has, and that holds nothing we bind. */
const ROOT = "/sys";
/** Where the host's root sits for the moment between the pivot and its unmounting. */
const OLD = "/.old";

const quote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;
const run = (name: string, ...words: string[]): string => [program(name), ...words].map(quote).join(" ");
const fstabField = (path: string): string =>
  path.replace(/[ \t\n\r\\]/g, (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`);
const bind = (options: string) => (path: string) =>
  `${fstabField(path)} ${fstabField(ROOT + path)} none ${options},nosuid,nodev 0 0`;

/** Runs as process 1 of the new namespaces, with every capability in them until its last line. */
function script({ argv, cwd, read, write }: Job): string {
  const [node] = argv;
  // `setpriv` takes a system call filter only from util-linux 2.40, so our own launcher applies it.
  const addon = addonFolder();
  const launcher = addon ? [addon, launcherFile()] : [];
  const runtime = outermost([...runtimePaths(node), ...launcher, program("umount"), program("setpriv")]);
  const readOnly = [...runtime, ...read];
  const files = readOnly.filter((path) => !statSync(path).isDirectory());
  const folders = [...readOnly, ...write, "/proc/self", OLD].map((path) =>
    files.includes(path) ? dirname(path) : path,
  );
  // One table, because a `mount` for each path would double the time to start.
  const table = [
    ...runtime.map(bind("rbind,ro")),
    ...read.filter((path) => path !== addon).map(bind("bind,ro,noexec")),
    ...write.map(bind("bind,noexec")),
  ];
  const dropPrivileges = ["--no-new-privs", "--bounding-set=-all", "--inh-caps=-all", "--pdeathsig=KILL"];
  return [
    "set -e",
    // This /proc is still the host's, so it gives the id that the host knows us by.
    `read -r pid rest < /proc/self/stat; echo "$pid" >&${PID_REPORT}; exec ${PID_REPORT}>&-`,
    run("mount", "-n", "-t", "tmpfs", "-o", "size=1m,mode=755,nosuid,nodev", "sandbox", ROOT),
    run("mkdir", "-p", ...folders.map((path) => ROOT + path)),
    ...files.map((path) => `: > ${quote(ROOT + path)}`),
    // All that Node needs of /proc: the loader finds libraries relative to this link.
    run("ln", "-s", node, `${ROOT}/proc/self/exe`),
    // `umount` reads this. It leads nowhere afterwards.
    run("ln", "-s", `${OLD}/proc/self/mountinfo`, `${ROOT}/proc/self/mountinfo`),
    `printf '%s\\n' ${table.map(quote).join(" ")} > ${ROOT}/fstab`,
    run("mount", "-n", "--all", "--fstab", `${ROOT}/fstab`),
    run("mount", "-n", "-o", "remount,bind,ro,nosuid,nodev", ROOT),
    // Some versions of `mount` say nothing when a bind could not be made read-only.
    `for path in ${readOnly.map((path) => quote(ROOT + path)).join(" ")}; do`,
    `  if [ -w "$path" ]; then echo "\${path#${ROOT}} cannot be made read-only" >&2; exit 1; fi`,
    "done",
    run("pivot_root", ROOT, ROOT + OLD),
    `cd ${quote(cwd)}`,
    run("umount", "-n", "--lazy", OLD),
    `exec ${run("setpriv", ...dropPrivileges, "--", ...(addon ? throughLauncher({ addon }, argv) : argv))}`,
  ].join("\n");
}

/** The same wall as bubblewrap's, from the util-linux programs that a stock machine already has. */
export function namespaces(job: Job): Command {
  return {
    reports: true,
    argv: [
      program("setpriv"),
      ...["--pdeathsig=KILL", "--", program("unshare")],
      ...["--user", "--map-root-user", "--mount", "--net", "--pid", "--ipc", "--uts", "--fork", "--kill-child"],
      ...[program("sh"), "-c", script(job)],
    ],
  };
}
