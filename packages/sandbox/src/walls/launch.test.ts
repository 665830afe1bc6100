import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launch } from "./launch.js";
import { probeWall } from "./probe.js";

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
