import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compileFilter } from "./filter.js";
import { ALLOWED, ALLOWED_AMONG_OWN_MOUNTS, SKIPPED } from "./syscalls.js";

const TABLE = [...ALLOWED, ...ALLOWED_AMONG_OWN_MOUNTS, ...SKIPPED];
const VERDICTS = { 2147418112: "allow", 327680: "skip", 327718: "ENOSYS", 2147483648: "kill" };
const PID = 4242;

/** Runs a filter as the kernel would, so that the processor which this machine lacks is checked too. */
function verdict(filter: Buffer, processor: number, number: number, ...args: number[]) {
  const data = Buffer.from(
    Uint32Array.from([number, processor, 0, 0, ...[0, 1, 2, 3, 4, 5].flatMap((at) => [args[at] ?? 0, 0])]).buffer,
  );
  for (let at = 0, held = 0; ; at += 8) {
    const [code, value] = [filter.readUInt16LE(at), filter.readUInt32LE(at + 4)];
    if (code === 0x06) return VERDICTS[value];
    if (code === 0x20) held = data.readUInt32LE(value);
    else if (code === 0x54) held = (held & value) >>> 0;
    else if (code === 0x15) at += 8 * filter[held === value ? at + 2 : at + 3];
    else throw new Error(`unknown instruction ${code}`);
  }
}

describe.for([
  { arch: "x64", column: 1, processor: 0xc000003e, header: "x86_64-linux-gnu/asm/unistd_64.h" },
  { arch: "arm64", column: 2, processor: 0xc00000b7, header: "asm-generic/unistd.h" },
])("on $arch", ({ arch, column, processor, header }) => {
  const filter = compileFilter("landlock", PID, arch);
  const call = (name: string, ...args: number[]) =>
    verdict(filter, processor, TABLE.find(([one]) => one === name)[column], ...args);

  test.runIf(existsSync(`/usr/include/${header}`))("every number is the one in the kernel's headers", () => {
    const defined = new Map(
      [...readFileSync(`/usr/include/${header}`, "utf8").matchAll(/^#define (__NR\w+)\s+(\w+)/gm)].map(
        ([, name, value]) => [name, value],
      ),
    );
    const numberOf = (name: string) => Number(defined.get(defined.get(name)) ?? defined.get(name));
    for (const row of TABLE) expect([row[0], row[column] ?? Number.NaN]).toEqual([row[0], numberOf(`__NR_${row[0]}`)]);
  });

  test("a call that is not in the table fails, and one of another processor ends the child", () => {
    const allowed = new Set(ALLOWED.map((row) => row[column]));
    const X32_READ = 0x40000000;
    for (const number of [...Array(1024).keys(), X32_READ]) {
      if (!allowed.has(number)) expect(verdict(filter, processor, number, 1, 1)).toMatch(/ENOSYS|skip/);
    }
    for (const row of ALLOWED) if (row[column] !== null && !row[4]) expect(call(row[0])).toBe("allow");
    expect(verdict(filter, 0x40000003, 3)).toBe("kill");
  });

  test.for([
    ["kill", [PID], [-1], [0], [PID + 1]],
    ["clone", [0x3d0f00], [17], [0x4111], [0x10010000]],
    ["openat", [0, 0, 0x80241], [0, 0, 0x200], [0, 0, 3], [0, 0, 0x203]],
    ["fcntl", [0, 4], [0, 8], [0, 6], [0, 1024]],
    ["ioctl", [0, 0x5421], [0, 0x5412], [0, 0x40086602]],
    ["prctl", [15], [1], [4]],
    ["prlimit64", [0], [1]],
  ])("%s is allowed only with harmless arguments", ([name, harmless, ...others]) => {
    expect(call(name, ...harmless)).toBe("allow");
    expect(others.map((args) => call(name, ...args))).toEqual(others.map(() => "ENOSYS"));
  });
});
