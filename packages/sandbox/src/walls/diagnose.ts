import { readFileSync } from "node:fs";

/** The text of a system file, or `undefined` when it is not there. */
export type ReadSetting = (path: string) => string | undefined;

const readSetting: ReadSetting = (path) => {
  try {
    return readFileSync(path, "utf8").trim();
  } catch {
    return undefined;
  }
};

const REFUSED = /not permitted|permission|no space left/i;

interface Cause {
  applies(read: ReadSetting): boolean;
  cause: string;
  fix: string;
}

/** Containers come first: inside one, the host's settings show through but cannot be changed. */
const CAUSES: Cause[] = [
  {
    applies: (read) => read("/.dockerenv") !== undefined || read("/run/.containerenv") !== undefined,
    cause: "this container does not allow user namespaces",
    fix:
      "Run it outside the container, or start the container with " +
      "--security-opt seccomp=unconfined --security-opt apparmor=unconfined",
  },
  {
    applies: (read) => read("/proc/sys/kernel/apparmor_restrict_unprivileged_userns") === "1",
    cause: "AppArmor restricts user namespaces, as it does from Ubuntu 24.04 on",
    fix:
      "Allow them for bubblewrap alone: sudo apt install bubblewrap apparmor-profiles && " +
      "sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && " +
      "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict. " +
      "Or for every program: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0",
  },
  {
    applies: (read) => read("/proc/sys/kernel/unprivileged_userns_clone") === "0",
    cause: "user namespaces are turned off",
    fix: "Turn them on: sudo sysctl kernel.unprivileged_userns_clone=1",
  },
  {
    applies: (read) => read("/proc/sys/user/max_user_namespaces") === "0",
    cause: "user namespaces are limited to zero",
    fix: "Raise the limit: sudo sysctl user.max_user_namespaces=15000",
  },
];

/** Names the cause and the cure when no Linux wall works. `failures` is what each attempt said. */
export function diagnoseLinux(failures: string, read: ReadSetting = readSetting): { reason: string; fix: string } {
  const known = REFUSED.test(failures) ? CAUSES.find(({ applies }) => applies(read)) : undefined;
  if (known) return { reason: `${known.cause} (${failures})`, fix: known.fix };
  return { reason: failures, fix: "Install bubblewrap, for example with: sudo apt install bubblewrap" };
}
