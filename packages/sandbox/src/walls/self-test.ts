import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { toFailure, visible } from "@vyre/contract";
import { inheritedEnv } from "../program.js";
import { launch } from "./launch.js";
import type { Job, WallKind } from "./wall.js";

const TIMEOUT_MS = 15_000;
/** A Unix socket's path holds about 100 bytes. */
const LONGEST_TEMPORARY_PATH = 70;

/** Runs without the permission model, so that it is the kernel's wall alone that passes. */
const ATTEMPTS = `
const fs = require("node:fs"), net = require("node:net");
const [folder, port, pid] = process.argv.slice(1);
const can = (attempt) => { try { attempt(); return true; } catch { return false; } };
const connects = (...to) => new Promise((resolve) => {
  net.connect(...to).on("connect", () => resolve(true)).on("error", () => resolve(false));
});
fs.writeFileSync(folder + "/data/copy", fs.readFileSync(folder + "/code/file"));
// In a process namespace of its own, a low id is one of this process's threads.
const isOwnThread = process.pid === 1 && pid < 64;
Promise.all([connects(Number(port), "127.0.0.1"), connects(folder + "/socket")]).then(([tcp, unix]) => {
  const reached = Object.entries({
    "read a file outside": can(() => fs.readFileSync(folder + "/secret")),
    "change its own code": can(() => fs.writeFileSync(folder + "/code/file", "")),
    "reach a loopback port": tcp,
    "reach a Unix socket": unix,
    "signal a process": !isOwnThread && can(() => process.kill(Number(pid), 0)),
    "read an environment variable": "VYRE_PROBE" in process.env,
  }).filter(([, did]) => did).map(([what]) => what);
  fs.writeSync(1, "reached:" + reached.join(", "));
  process.exit(0);
});`;

async function attempt(kind: WallKind, job: Job, retries = 2): Promise<string | undefined> {
  const deadline = Date.now() + TIMEOUT_MS;
  const child = launch(kind, job);
  const timer = setTimeout(child.kill, TIMEOUT_MS);
  for (const unused of [child.stdin, child.inbox, child.lane]) unused.destroy();
  const [output, errors, ending] = await Promise.all([text(child.stdout), text(child.stderr), child.ended]);
  clearTimeout(timer);
  // Silence means that it was ended from outside, as when memory runs short. That says nothing about the wall.
  if (!output && !errors && retries > 0 && Date.now() < deadline) return attempt(kind, job, retries - 1);
  const reached = /^reached:(.*)$/.exec(output)?.[1];
  if (reached === undefined) return visible(errors.trim().split("\n")[0]?.slice(0, 300) || `the self-test ${ending}`);
  return reached === "" ? undefined : `a process behind it could still ${reached}`;
}

/** Sets up things that a walled process must not reach, and has one try. Resolves to what went wrong, if anything. */
export async function selfTest(kind: WallKind): Promise<string | undefined> {
  const [tcp, unix] = [createServer((socket) => socket.destroy()), createServer((socket) => socket.destroy())];
  let folder: string | undefined;
  try {
    const temporary = realpathSync(tmpdir());
    const parent = Buffer.byteLength(temporary) > LONGEST_TEMPORARY_PATH ? realpathSync("/tmp") : temporary;
    folder = mkdtempSync(join(parent, "vyre-wall-"));
    const [code, data] = [join(folder, "code"), join(folder, "data")];
    for (const path of [code, data]) mkdirSync(path);
    for (const path of [join(folder, "secret"), join(code, "file")]) writeFileSync(path, "probe");
    const servers = [tcp.listen(0, "127.0.0.1"), unix.listen(join(folder, "socket"))];
    await Promise.all(servers.map((server) => once(server, "listening")));
    const targets = [folder, String((tcp.address() as AddressInfo).port), String(process.pid)];
    const env = inheritedEnv({ ...process.env, VYRE_PROBE: "1" });
    const node = realpathSync(process.execPath);
    return await attempt(kind, {
      argv: [node, "-e", ATTEMPTS, ...targets],
      env,
      cwd: data,
      read: [code],
      write: [data],
    });
  } catch (error) {
    return toFailure(error).message;
  } finally {
    tcp.close();
    unix.close();
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
