import { ALLOWED, ALLOWED_AMONG_OWN_MOUNTS, type Condition, SKIPPED, type Syscall } from "./syscalls.js";

/** Classic BPF, from linux/filter.h. A jump skips `ifTrue` or `ifFalse` instructions. */
type Instruction = [code: number, ifTrue: number, ifFalse: number, value: number];

const load = (offset: number): Instruction => [0x20, 0, 0, offset];
const and = (mask: number): Instruction => [0x54, 0, 0, mask];
const equals = (value: number, ifTrue: number, ifFalse: number): Instruction => [0x15, ifTrue, ifFalse, value];
const give = (verdict: number): Instruction => [0x06, 0, 0, verdict];

/** Offsets in `struct seccomp_data`, and verdicts, from linux/seccomp.h. */
const [NUMBER, PROCESSOR, ARGUMENTS] = [0, 4, 16];
const [ALLOW, SKIP, ENOSYS, KILL] = [0x7fff0000, 0x00050000, 0x00050000 | 38, 0x80000000];

/** From linux/audit.h. */
const PROCESSORS = { x64: 0xc000003e, arm64: 0xc00000b7 };

/** Whether the table has this processor's numbers. */
export const hasFilter = (arch: string): arch is keyof typeof PROCESSORS => arch in PROCESSORS;

function provided({ argument, mask = 0xffffffff, oneOf }: Condition, pid: number, verdict: number): Instruction[] {
  const tests = oneOf.map((value, at) => equals(value === "its own id" ? pid : value, oneOf.length - at, 0));
  return [load(ARGUMENTS + 8 * argument), and(mask), ...tests, give(ENOSYS), give(verdict)];
}

/** The table of system calls as a seccomp program, for a child that knows itself as `pid`. */
export function compileFilter(files: "own mounts" | "landlock", pid: number, arch: string = process.arch): Buffer {
  if (!hasFilter(arch)) throw new Error(`there is no system call filter for ${arch}`);
  const rule =
    (verdict: number) =>
    ([, x64, arm64, , only]: Syscall): Instruction[] => {
      const number = { x64, arm64 }[arch];
      const body = only ? provided(only, pid, verdict) : [give(verdict)];
      return number === null ? [] : [equals(number, 0, body.length), ...body];
    };
  const program = [
    // A 32-bit call has other numbers.
    ...[load(PROCESSOR), equals(PROCESSORS[arch], 1, 0), give(KILL), load(NUMBER)],
    ...ALLOWED.flatMap(rule(ALLOW)),
    ...(files === "landlock" ? SKIPPED.flatMap(rule(SKIP)) : ALLOWED_AMONG_OWN_MOUNTS.flatMap(rule(ALLOW))),
    give(ENOSYS),
  ];
  const bytes = Buffer.alloc(8 * program.length);
  program.forEach(([code, ifTrue, ifFalse, value], at) => {
    bytes.writeUInt32LE((code | (ifTrue << 16) | (ifFalse << 24)) >>> 0, 8 * at);
    bytes.writeUInt32LE(value, 8 * at + 4);
  });
  return bytes;
}
