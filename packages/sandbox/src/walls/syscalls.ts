/**
 * The system calls that a child may make on Linux. Any other fails with ENOSYS, as on a kernel that lacks it, so the C
 * library and libuv fall back where they can, and a call that a later kernel adds is closed already.
 *
 * Left out on purpose:
 * - socket, socketpair, connect, bind: Landlock knows TCP ports alone, and only from ABI 4.
 * - io_uring_setup: a ring opens files and sockets without passing this filter.
 * - ptrace, process_vm_readv, pidfd_open: other processes.
 * - fork, vfork, unshare, setns, mount: a second process would escape the memory limit and outlive the host.
 * - clone3, openat2: their flags lie behind a pointer, where a filter cannot look.
 * - truncate, creat: Landlock sees a truncation only from ABI 3.
 * - setxattr, flock, keyctl, and System V and POSIX queues: shared state that Landlock does not see.
 * - memfd_create, fallocate: memory and disk that the host's measures would miss.
 * - bpf, perf_event_open, userfaultfd: large parts of the kernel that Node never uses.
 */

/** A test of the low 32 bits of one argument, which is all that the kernel reads of those tested here. */
export interface Condition {
  argument: number;
  mask?: number;
  oneOf: (number | "its own id")[];
}

/** A call, its numbers (`null` where the processor lacks it), why it is there, and when. */
export type Syscall = [name: string, x64: number, arm64: number | null, reason: string, only?: Condition];

const [O_RDONLY, O_WRONLY, O_RDWR, O_ACCMODE, O_TRUNC] = [0, 1, 2, 3, 0x200];
/** Before ABI 3, O_TRUNC empties a file that is opened to read, or with mode 3, for which Landlock asks no right. */
const openFlags = (argument: number): Condition => ({
  argument,
  mask: O_ACCMODE | O_TRUNC,
  oneOf: [O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC],
});

const [F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD_CLOEXEC] = [0, 1, 2, 3, 4, 1030];
const DESCRIPTOR_FLAGS: Condition = {
  argument: 1,
  oneOf: [F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD_CLOEXEC],
};

const [TCGETS, FIONREAD, FIONBIO, FIONCLEX, FIOCLEX] = [0x5401, 0x541b, 0x5421, 0x5450, 0x5451];
const STREAM_CONTROLS: Condition = { argument: 1, oneOf: [TCGETS, FIONREAD, FIONBIO, FIONCLEX, FIOCLEX] };

const [CLONE_THREAD, CLONE_NEW_ANY] = [0x10000, 0x7e020000];
const THREADS: Condition = { argument: 0, mask: CLONE_THREAD | CLONE_NEW_ANY, oneOf: [CLONE_THREAD] };

const [PR_SET_NAME, PR_GET_NAME] = [15, 16];
const THREAD_NAMES: Condition = { argument: 0, oneOf: [PR_SET_NAME, PR_GET_NAME] };

const ITSELF: Condition = { argument: 0, oneOf: ["its own id"] };

/** Allowed behind every Linux wall. */
export const ALLOWED: Syscall[] = [
  // Descriptors that it already has.
  ["read", 0, 63, "read a file or the channel"],
  ["readv", 19, 65, "read into several buffers"],
  ["pread64", 17, 67, "read at an offset, as SQLite does"],
  ["preadv", 295, 69, "read at an offset into several buffers"],
  ["write", 1, 64, "write a file or the channel"],
  ["writev", 20, 66, "write several buffers"],
  ["pwrite64", 18, 68, "write at an offset, as SQLite does"],
  ["pwritev", 296, 70, "write several buffers at an offset"],
  ["lseek", 8, 62, "move within a file"],
  ["ftruncate", 77, 46, "resize a file that is open for writing"],
  ["fsync", 74, 82, "flush a file"],
  ["fdatasync", 75, 83, "flush a file's contents"],
  ["sendfile", 40, 71, "fs.copyFile"],
  ["copy_file_range", 326, 285, "fs.copyFile, within one file system"],
  ["getdents64", 217, 61, "list an open folder"],
  ["fstat", 5, 80, "describe an open file"],
  ["close", 3, 57, "close a descriptor"],
  ["dup", 32, 23, "copy a descriptor"],
  ["dup2", 33, null, "copy a descriptor to a number"],
  ["dup3", 292, 24, "the same, with flags"],
  ["fcntl", 72, 25, "descriptor flags, but no lock, lease or signal to an owner", DESCRIPTOR_FLAGS],
  ["ioctl", 16, 29, "blocking mode and isatty, but no device or file attribute", STREAM_CONTROLS],
  ["getsockname", 51, 204, "tell that an inherited descriptor is a Unix socket"],
  ["getsockopt", 55, 209, "tell that it is a stream"],
  ["shutdown", 48, 210, "end its own output"],
  // Paths. The mounts or Landlock decide which.
  ["open", 2, null, "open a file", openFlags(1)],
  ["openat", 257, 56, "open a file", openFlags(2)],
  ["stat", 4, null, "describe a path"],
  ["lstat", 6, null, "describe a link"],
  ["newfstatat", 262, 79, "describe a path or a link"],
  ["statx", 332, 291, "the same, with the time of birth"],
  ["statfs", 137, 43, "fs.statfs"],
  ["access", 21, null, "fs.access"],
  ["faccessat", 269, 48, "fs.access"],
  ["readlink", 89, null, "resolve real paths"],
  ["readlinkat", 267, 78, "resolve real paths"],
  ["getcwd", 79, 17, "process.cwd"],
  ["chdir", 80, 49, "process.chdir"],
  ["umask", 95, 166, "the mode of its new files"],
  ["mkdir", 83, null, "make a folder"],
  ["mkdirat", 258, 34, "make a folder"],
  ["rmdir", 84, null, "remove a folder"],
  ["unlink", 87, null, "remove a file"],
  ["unlinkat", 263, 35, "remove a file or a folder"],
  ["rename", 82, null, "replace a file in one step"],
  ["renameat", 264, 38, "replace a file in one step"],
  ["link", 86, null, "fs.link, which lock files use"],
  ["linkat", 265, 37, "fs.link, which lock files use"],
  // Memory.
  ["brk", 12, 214, "grow the C heap"],
  ["mmap", 9, 222, "map memory and libraries"],
  ["mremap", 25, 216, "resize a mapping"],
  ["munmap", 11, 215, "release a mapping"],
  ["mprotect", 10, 226, "V8 makes compiled code executable"],
  ["madvise", 28, 233, "V8 gives pages back"],
  // Threads and the event loop.
  ["clone", 56, 220, "start a thread, but no process or namespace", THREADS],
  ["futex", 202, 98, "wait on a lock"],
  ["set_tid_address", 218, 96, "the C library sets up a thread"],
  ["set_robust_list", 273, 99, "the C library sets up a thread's locks"],
  ["rseq", 334, 293, "the C library sets up a thread's processor number"],
  ["arch_prctl", 158, null, "the C library sets up thread-local storage"],
  ["prctl", 157, 167, "name a thread, but never undo dying with the host", THREAD_NAMES],
  ["sched_yield", 24, 124, "let another thread run"],
  ["sched_getaffinity", 204, 123, "count the processors"],
  ["sched_getparam", 143, 121, "read a thread's priority"],
  ["sched_getscheduler", 145, 120, "read a thread's policy"],
  ["epoll_create1", 291, 20, "make the event loop"],
  ["epoll_ctl", 233, 21, "add a descriptor to it"],
  ["epoll_wait", 232, null, "wait for events"],
  ["epoll_pwait", 281, 22, "wait for events, with a signal mask"],
  ["poll", 7, null, "check the standard descriptors at start"],
  ["ppoll", 271, 73, "check the standard descriptors at start"],
  ["eventfd2", 290, 19, "wake the event loop from a thread"],
  ["pipe2", 293, 59, "wake the event loop from a signal"],
  ["nanosleep", 35, 101, "sleep"],
  ["clock_nanosleep", 230, 115, "sleep by a chosen clock"],
  ["restart_syscall", 219, 128, "resume an interrupted sleep"],
  // Signals.
  ["rt_sigaction", 13, 134, "handle a signal"],
  ["rt_sigprocmask", 14, 135, "block a signal"],
  ["rt_sigreturn", 15, 139, "return from a handler"],
  ["sigaltstack", 131, 132, "handle a stack overflow"],
  ["kill", 62, 129, "signal itself. Landlock scopes signals only from ABI 6", ITSELF],
  ["tgkill", 234, 131, "signal one of its threads, as abort does", ITSELF],
  // Facts about itself and the machine.
  ["getpid", 39, 172, "process.pid"],
  ["getppid", 110, 173, "process.ppid"],
  ["gettid", 186, 178, "a thread's id"],
  ["getuid", 102, 174, "its user"],
  ["geteuid", 107, 175, "its effective user"],
  ["getgid", 104, 176, "its group"],
  ["getegid", 108, 177, "its effective group"],
  ["getgroups", 115, 158, "its other groups"],
  ["capget", 125, 90, "Node checks its capabilities before it reads a variable"],
  ["getrlimit", 97, 163, "read its limits"],
  ["prlimit64", 302, 261, "read and set its own limits, and no other process's", { argument: 0, oneOf: [0] }],
  ["getrusage", 98, 165, "process.cpuUsage"],
  ["clock_gettime", 228, 113, "the time"],
  ["clock_getres", 229, 114, "the clock's precision"],
  ["gettimeofday", 96, 169, "the time"],
  ["getrandom", 318, 278, "random bytes"],
  ["uname", 63, 160, "os.release, and libuv's checks of the kernel"],
  ["sysinfo", 99, 179, "os.totalmem and os.uptime"],
  // Its start and end.
  ["execve", 59, 221, "the wall's last step starts Node. What it starts stays behind the wall"],
  ["exit", 60, 93, "end a thread"],
  ["exit_group", 231, 94, "end the process"],
];

/** Allowed only where no file outside is mounted. Landlock has no rule for these, so they would reach any file. */
export const ALLOWED_AMONG_OWN_MOUNTS: Syscall[] = [
  ["chmod", 90, null, "fs.chmod"],
  ["fchmodat", 268, 53, "fs.chmod"],
  ["fchmod", 91, 52, "fs.copyFile keeps the mode"],
  ["chown", 92, null, "fs.chown"],
  ["fchownat", 260, 54, "fs.chown"],
  ["utimensat", 280, 88, "fs.utimes"],
  ["inotify_init1", 294, 26, "fs.watch"],
  ["inotify_add_watch", 254, 27, "fs.watch"],
  ["inotify_rm_watch", 255, 28, "end an fs.watch"],
];

/** Behind Landlock these succeed and do nothing, or `fs.copyFile` would fail. */
export const SKIPPED: Syscall[] = [
  ["fchmod", 91, 52, "the copy got its mode when it was made"],
  ["utimensat", 280, 88, "the copy keeps the time when it was made", { argument: 1, oneOf: [0] }],
];
