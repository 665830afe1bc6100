import { compileFilter, hasFilter } from "./filter.js";
import { program } from "./programs.js";
import { runtimePaths } from "./runtime.js";
import { type Command, type Job, LAUNCHER_INPUT, LAUNCHER_OPTIONS, PID_REPORT } from "./wall.js";

/** An empty root folder, with every namespace unshared. */
export function bubblewrap({ argv, cwd, read, write }: Job): Command {
  const [node] = argv;
  const input = hasFilter(process.arch) ? compileFilter("own mounts", 1) : undefined;
  return {
    reports: true,
    input,
    // Either can end bubblewrap before it has released its child, which then waits for ever.
    options: `--die-with-parent\0--info-fd\0${PID_REPORT}\0`,
    argv: [
      program("bwrap"),
      ...["--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--hostname", "sandbox"],
      ...["--as-pid-1", "--args", String(LAUNCHER_OPTIONS)],
      ...(input ? ["--seccomp", String(LAUNCHER_INPUT)] : []),
      ...[...runtimePaths(node), ...read].flatMap((path) => ["--ro-bind", path, path]),
      ...write.flatMap((path) => ["--bind", path, path]),
      // All that Node needs of /proc: the loader finds libraries relative to this link.
      ...["--symlink", node, "/proc/self/exe"],
      ...["--remount-ro", "/", "--chdir", cwd, "--"],
      ...argv,
    ],
  };
}
