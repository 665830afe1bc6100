import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { eventually, useSandboxes } from "../sandbox.fixture.js";
import { launch } from "./launch.js";
import { probeWall } from "./probe.js";

const { layOut, hostBundle } = useSandboxes();
const { kind } = await probeWall({ only: "bubblewrap" });

test.runIf(kind === "bubblewrap")("a child does not outlive a launcher that is killed as it starts", async () => {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "vyre-launch-")));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const argv = [realpathSync(process.execPath), "-e", "setTimeout(() => console.log('alive'), 15000)"];
  // Each mount keeps the child longer from the moment at which it ties itself to its launcher.
  const child = launch(kind, { argv, cwd, env: {}, read: [], write: Array(200).fill(cwd) });
  const launcher = /^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${await child.pid}/status`, "utf8"))[1];
  await new Promise((resolve) => setTimeout(resolve, 10));
  process.kill(Number(launcher), "SIGKILL");
  expect(await child.stdout.toArray()).toEqual([]);
});

function livesInGroup(pid, group) {
  try {
    return new RegExp(`\\) [^Z] \\d+ ${group} `).test(readFileSync(`/proc/${pid}/stat`, "latin1"));
  } catch {
    return false;
  }
}

test.runIf(kind === "bubblewrap").each([
  ["at once", "die()"],
  ["a moment later", "process.nextTick(die)"],
])("nothing is left when the host starts the launcher and is killed %s", async (_, dies) => {
  const { root, ...paths } = layOut("host.request('ready')");
  const program = `
    const [children, die] = [require("node:child_process"), () => process.kill(process.pid, "SIGKILL")];
    const { spawn } = children;
    children.spawn = (file, words, options) => {
      children.spawn = spawn;
      // The pause stands for a busy machine, on which the host is dead before the launcher has begun.
      const launcher = spawn("/bin/sh", ["-c", '/bin/sleep 0.3; exec "$0" "$@"', file, ...words], options);
      require("node:fs").writeSync(1, String(launcher.pid));
      ${dies};
      return launcher;
    };
    require(${JSON.stringify(hostBundle())}).spawnSandbox({ wall: { kind: "bubblewrap" }, ...${JSON.stringify(paths)} });`;
  const group = await text(spawn(process.execPath, ["-e", program], { stdio: ["ignore", "pipe", "inherit"] }).stdout);
  expect(group).toMatch(/^\d+$/);
  const left = () => readdirSync("/proc").filter((pid) => livesInGroup(pid, group));
  onTestFinished(() => left().length > 0 && process.kill(-group, "SIGKILL"));
  await eventually(() => expect(left()).toEqual([]));
});
