import { program } from "./programs.js";
import { runtimePaths } from "./runtime.js";
import { type Command, type Job, PID_REPORT } from "./wall.js";

/** An empty root folder, with every namespace unshared. */
export function bubblewrap({ argv, cwd, read, write }: Job): Command {
  const [node] = argv;
  return {
    forks: true,
    argv: [
      program("bwrap"),
      ...["--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--hostname", "sandbox"],
      ...["--die-with-parent", "--as-pid-1", "--info-fd", String(PID_REPORT)],
      ...[...runtimePaths(node), ...read].flatMap((path) => ["--ro-bind", path, path]),
      ...write.flatMap((path) => ["--bind", path, path]),
      // All that Node needs of /proc: the loader finds libraries relative to this link.
      ...["--symlink", node, "/proc/self/exe"],
      ...["--remount-ro", "/", "--chdir", cwd, "--"],
      ...argv,
    ],
  };
}
