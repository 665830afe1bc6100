import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { program } from "./programs.js";
import { packageStores } from "./runtime.js";
import type { Command, Job } from "./wall.js";

const SYSTEM = [
  "/usr/lib",
  "/usr/share/icu",
  "/System/Library",
  "/System/Volumes/Preboot/Cryptexes",
  "/private/var/db/dyld",
  "/private/var/db/timezone",
];

/** Homebrew's Node does not start when its OpenSSL settings exist but cannot be read. */
const OPENSSL_SETTINGS = ["/opt/homebrew/etc/openssl@3/openssl.cnf", "/usr/local/etc/openssl@3/openssl.cnf"];

function ancestors(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...ancestors(parent)];
}

/** The arguments of `sandbox-exec`. Paths travel as parameters, so no name can change the profile's meaning. */
export function seatbeltArguments({ argv, read, write }: Job): string[] {
  const [node] = argv;
  const values: string[] = [];
  const filters = (kind: "literal" | "subpath", paths: string[]) =>
    [...new Set(paths)].map((path) => `(${kind} (param "P${values.push(path) - 1}"))`).join(" ");
  const installed = [...packageStores(node), join(node, "../../lib"), ...OPENSSL_SETTINGS].filter(existsSync);
  const readable = [...SYSTEM, ...installed, node, ...read, ...write];
  const profile = `(version 1)
(deny default)
(allow process-exec ${filters("literal", [node])})
(allow signal process-info* (target self))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.version" "kern.hostname" "kern.usrstack64" "kern.maxfilesperproc" "kern.argmax"))
(allow file-read* file-map-executable ${filters("subpath", [...SYSTEM, ...installed, node])})
(allow file-read* (literal "/" "/dev/null" "/dev/random" "/dev/urandom") ${filters("subpath", [...read, ...write])})
(allow file-read-metadata ${filters("literal", readable.flatMap(ancestors))})
(allow file-write* ${filters("subpath", write)})`;
  return [...values.flatMap((value, index) => ["-D", `P${index}=${value}`]), "-p", profile, ...argv];
}

/** macOS: everything is denied but what the profile lists. */
export function seatbelt(job: Job): Command {
  return { reports: false, argv: [program("sandbox-exec"), ...seatbeltArguments(job)] };
}
