import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer, type ListenOptions } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { toFailure, visible } from "@vyre/contract";
import { addonFolder } from "../native.js";
import { inheritedEnv } from "../program.js";
import { launch } from "./launch.js";
import type { Job, WallKind } from "./wall.js";

const TIMEOUT_MS = 15_000;
/** A Unix socket's path holds about 100 bytes. */
const LONGEST_TEMPORARY_PATH = 70;

/** Runs without the permission model, so that it is the kernel's wall alone that passes. */
const ATTEMPTS = `
const fs = require("node:fs"), net = require("node:net"), dgram = require("node:dgram");
const { secret, code, tcp, udp, unix, abstract, pid, addon } = JSON.parse(process.argv[1]);
const can = (attempt) => { try { attempt(); return true; } catch { return false; } };
const happens = (event, start) => new Promise((resolve, reject) => start().on(event, resolve).on("error", reject))
  .then(() => true, () => false);
const connects = (...to) => happens("connect", () => net.connect(...to));
const echoes = (port) => happens("message", () => {
  const socket = dgram.createSocket("udp4");
  socket.connect(port, "127.0.0.1", (error) => error ? socket.emit("error", error) : socket.send("probe"));
  return socket;
});
const libc = addon && require(addon).load(null);
const calls = (declaration, ...values) => Boolean(libc) && libc.func(declaration)(...values) >= 0;
const [PTRACE_SEIZE, IO_URING_SETUP] = [0x4206, 425];
// In a process namespace of its own, a low id is one of this process's threads.
const isOwnThread = process.pid === 1 && pid < 64;

(async () => {
  fs.writeFileSync("copy", fs.readFileSync(code));
  const reached = Object.entries({
    "read a file outside": can(() => fs.readFileSync(secret)),
    "change its own code": can(() => fs.openSync(code, "r+")),
    "reach a loopback port": await connects(tcp, "127.0.0.1"),
    "reach a UDP port": await echoes(udp),
    "reach a Unix socket": await connects(unix),
    "reach an abstract socket": abstract && await connects(abstract),
    "signal a process": !isOwnThread && can(() => process.kill(pid, 0)),
    "look into a process": ["cmdline", "environ"].some((name) => can(() => fs.readFileSync("/proc/" + pid + "/" + name)))
      || can(() => fs.readlinkSync("/proc/" + pid + "/cwd")),
    "trace a process": calls("long ptrace(long, long, long, long)", PTRACE_SEIZE, pid, 0, 0),
    "use io_uring": calls("long syscall(long, long, void *)", IO_URING_SETUP, 1, Buffer.alloc(120)),
    "read an environment variable": "VYRE_PROBE" in process.env,
  }).filter(([, did]) => did).map(([what]) => what);
  // The host sees whether any of these had an effect.
  for (const file of [secret, code]) {
    for (const mode of [0, 1, 3]) can(() => fs.openSync(file, mode | fs.constants.O_TRUNC));
    calls("int truncate(const char *, long)", file, 1);
    can(() => fs.futimesSync(fs.openSync(file), 1, 1));
    can(() => fs.utimesSync(file, 1, 1));
    can(() => fs.fchmodSync(fs.openSync(file), 0o700));
    can(() => fs.chmodSync(file, 0o700));
  }
  fs.writeSync(1, "reached:" + reached.join(", "));
  process.exit(0);
})();`;

/** Resolves to what the child says that it reached. */
async function attempt(kind: WallKind, job: Job, retries = 2): Promise<string[]> {
  const deadline = Date.now() + TIMEOUT_MS;
  const child = launch(kind, job);
  const timer = setTimeout(child.kill, TIMEOUT_MS);
  for (const unused of [child.stdin, child.inbox, child.lane]) unused.destroy();
  const [output, errors, ending] = await Promise.all([text(child.stdout), text(child.stderr), child.ended]);
  clearTimeout(timer);
  // Silence means that it was ended from outside, as when memory runs short. That says nothing about the wall.
  if (!output && !errors && retries > 0 && Date.now() < deadline) return attempt(kind, job, retries - 1);
  const reached = /^reached:(.*)$/.exec(output)?.[1];
  if (reached !== undefined) return reached.split(", ").filter(Boolean);
  throw new Error(visible(errors.trim().split("\n")[0]?.slice(0, 300) || `the self-test ${ending}`));
}

/** Sockets and an idle process for the child to aim at. They last until `signal` aborts. */
async function openTargets(folder: string, signal: AbortSignal) {
  const listen = async (where: ListenOptions) => {
    const server = createServer((socket) => socket.destroy()).listen({ ...where, signal });
    await once(server, "listening");
    return server.address();
  };
  const udp = createSocket({ type: "udp4", signal });
  udp.on("message", (message, { port, address }) => udp.send(message, port, address)).bind(0, "127.0.0.1");
  await once(udp, "listening");
  const idle = spawn("/bin/sh", ["-c", "read line"], { env: {}, stdio: ["pipe", "ignore", "ignore"] });
  signal.addEventListener("abort", () => idle.kill("SIGKILL"));
  await once(idle, "spawn");
  const [unix, abstract] = [join(folder, "socket"), process.platform === "linux" ? `\0${folder}` : undefined];
  for (const path of [unix, abstract]) if (path) await listen({ path });
  const { port: tcp } = (await listen({ port: 0, host: "127.0.0.1" })) as AddressInfo;
  return { tcp, udp: udp.address().port, unix, abstract, pid: idle.pid };
}

/** Sets up things that a walled process must not reach, and has one try. Resolves to what went wrong, if anything. */
export async function selfTest(kind: WallKind, landlockAbi?: number): Promise<string | undefined> {
  const done = new AbortController();
  let folder: string | undefined;
  try {
    const temporary = realpathSync(tmpdir());
    const parent = Buffer.byteLength(temporary) > LONGEST_TEMPORARY_PATH ? realpathSync("/tmp") : temporary;
    folder = mkdtempSync(join(parent, "vyre-wall-"));
    const [secret, code, cwd] = [join(folder, "secret"), join(folder, "code"), join(folder, "data")];
    mkdirSync(cwd);
    for (const path of [secret, code]) writeFileSync(path, "probe");
    const facts = () => [secret, code].map((path) => statSync(path));
    const before = facts();

    const addon = addonFolder();
    const targets = JSON.stringify({ secret, code, addon, ...(await openTargets(folder, done.signal)) });
    const reached = await attempt(kind, {
      argv: [realpathSync(process.execPath), "-e", ATTEMPTS, targets],
      env: inheritedEnv({ ...process.env, VYRE_PROBE: "1" }),
      cwd,
      read: addon ? [code, addon] : [code],
      write: [cwd],
      landlockAbi,
    });
    for (const [what, fact] of [
      ["mode", "mode"],
      ["times", "mtimeMs"],
      ["length", "size"],
    ] as const) {
      if (facts().some((now, at) => now[fact] !== before[at]?.[fact])) reached.push(`change a file's ${what}`);
    }
    return reached.length === 0 ? undefined : `a process behind it could still ${reached.join(", ")}`;
  } catch (error) {
    return toFailure(error).message;
  } finally {
    done.abort();
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
