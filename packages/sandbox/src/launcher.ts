// Restricts its own thread, then replaces itself with the child. Landlock and seccomp bind only the thread that asks,
// and Node has several by now: `execv` ends the others, and every new one inherits the restrictions.
import { closeSync, fstatSync, openSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { getSystemErrorName } from "node:util";
import { compileFilter } from "./walls/filter.js";
import { type Orders, PID_REPORT } from "./walls/wall.js";

/** What is used of koffi. */
interface Koffi {
  load(library: null): { func(declaration: string): (...values: unknown[]) => number };
  address(buffer: Buffer): bigint;
  errno(): number;
}

const [, , written = "", ...argv] = process.argv;
const orders: Orders = JSON.parse(written);

/** The same on every processor. The other numbers are from linux/landlock.h, prctl.h and fcntl.h. */
const [CREATE_RULESET, ADD_RULE, RESTRICT_SELF] = [444, 445, 446];
const [ASK_VERSION, PATH_BENEATH] = [1, 1];
const [PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS, SECCOMP_MODE_FILTER] = [1, 22, 38, 2];
const [SIGKILL, F_SETFD, O_PATH, CAPABILITY_VERSION_3] = [9, 2, 0x200000, 0x20080522];

const [EXECUTE, WRITE_FILE, READ_FILE, READ_DIR, REMOVE_DIR, REMOVE_FILE] = [1, 2, 4, 8, 16, 32];
const [MAKE_DIR, MAKE_REG, REFER, TRUNCATE] = [1 << 7, 1 << 8, 1 << 13, 1 << 14];
const READ = READ_FILE | READ_DIR;
const WRITE = READ | WRITE_FILE | TRUNCATE | MAKE_REG | REMOVE_FILE | MAKE_DIR | REMOVE_DIR | REFER;

/** All that an ABI can deny: rights to files, TCP's bind and connect, and abstract sockets and signals. */
function deniable(abi: number): [files: number, network: number, scopes: number] {
  const fileRights = abi >= 5 ? 16 : abi >= 3 ? 15 : abi >= 2 ? 14 : 13;
  return [2 ** fileRights - 1, abi >= 4 ? 0b11 : 0, abi >= 6 ? 0b11 : 0];
}

/** A C structure of 64-bit fields. A last field of 32 bits reads the same, as both processors are little-endian. */
const struct = (...fields: (number | bigint)[]): Buffer => Buffer.from(BigUint64Array.from(fields, BigInt).buffer);

function launch(): void {
  const koffi: Koffi = createRequire(orders.addon)(orders.addon);
  const libc = koffi.load(null);
  /** Calls the C library with numbers and pointers, and throws when it fails. */
  const call = (what: string, name: string, ...values: (number | Buffer)[]): number => {
    const types = values.map((value) => (typeof value === "number" ? "long" : "void *"));
    const result = libc.func(`int ${name}(${types.join()})`)(...values);
    if (result < 0) throw new Error(`${what} (${getSystemErrorName(-koffi.errno())})`);
    return result;
  };

  call("privileges cannot be fixed", "prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  if (orders.landlock) {
    const { host, run, read, write, highestAbi = Number.POSITIVE_INFINITY } = orders.landlock;
    const abi = call("this kernel offers no Landlock", "syscall", CREATE_RULESET, 0, 0, ASK_VERSION);
    const denied = deniable(Math.min(abi, highestAbi));
    const ruleset = call("Landlock refused the rules", "syscall", CREATE_RULESET, struct(...denied), 24, 0);
    const allow = (rights: number) => (path: string) => {
      const file = openSync(path, O_PATH);
      const granted = rights & denied[0] & (fstatSync(file).isDirectory() ? rights : ~READ_DIR);
      call(`Landlock refused ${path}`, "syscall", ADD_RULE, ruleset, PATH_BENEATH, struct(granted, file), 0);
      closeSync(file);
    };
    run.forEach(allow(READ | EXECUTE));
    read.forEach(allow(READ));
    write.forEach(allow(WRITE));
    call("Landlock could not be applied", "syscall", RESTRICT_SELF, ruleset, 0);
    // In a container the host is often root.
    call("capabilities cannot be dropped", "capset", struct(CAPABILITY_VERSION_3), struct(0, 0, 0));
    call("it cannot be tied to its host", "prctl", PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
    if (call("its host is unknown", "getppid") !== host) throw new Error("its host has ended");
  }

  // Node marks what it inherits as close-on-exec. The child keeps its standard descriptors and the channel.
  for (let file = 0; file < PID_REPORT; file++) call("a descriptor is missing", "fcntl", file, F_SETFD, 0);
  const execv = libc.func("int execv(const char *path, const char **argv)");
  const filter = compileFilter(orders.landlock ? "landlock" : "own mounts", process.pid);
  const program = struct(filter.length / 8, koffi.address(filter));
  call("seccomp refused the filter", "prctl", PR_SET_SECCOMP, SECCOMP_MODE_FILTER, program, 0, 0);
  if (orders.landlock) writeSync(PID_REPORT, `${process.pid}\n`);
  execv(argv[0], [...argv, null]);
  throw new Error(`${argv[0]} could not be run (${getSystemErrorName(-koffi.errno())})`);
}

try {
  launch();
} catch (error) {
  writeSync(2, `${(error as Error).message}\n`);
  process.exit(1);
}
