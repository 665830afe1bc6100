import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isRecord, VyreError } from "@vyre/contract";
import { spawnSandbox, type Wall } from "@vyre/sandbox";
import { Check } from "typebox/schema";
import { Report } from "./report.js";
import { runtimeFile } from "./runtime-files.js";

async function firstMessage(dir: string, wall: Wall, timeoutMs: number): Promise<unknown> {
  let answer: unknown;
  const sandbox = spawnSandbox({
    wall,
    entry: join(dir, "code", "inspector.mjs"),
    args: [join(dir, "code", "tablette.mjs")],
    read: [join(dir, "code")],
    write: join(dir, "scratch"),
    onMessage(message) {
      answer = message;
      sandbox.kill();
    },
    onRequest() {
      throw new VyreError("denied", "nothing is served while a package is inspected");
    },
    onOutput() {},
  });
  const timer = setTimeout(() => {
    answer = { failure: `it passed the limit of ${timeoutMs / 1000} s` };
    sandbox.kill();
  }, timeoutMs);
  const exit = await sandbox.exited;
  clearTimeout(timer);
  return answer ?? { failure: exit.message };
}

/** Loads a bundle in the sandbox, where it sees itself and an empty folder, and reports on its descriptor. */
export async function inspectBundle(code: string, wall: Wall, timeoutMs: number): Promise<Report> {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "vyre-tablette-")));
  try {
    mkdirSync(join(dir, "code"));
    mkdirSync(join(dir, "scratch"));
    copyFileSync(runtimeFile("tablette-inspector.js"), join(dir, "code", "inspector.mjs"));
    writeFileSync(join(dir, "code", "tablette.mjs"), code);
    const answer = await firstMessage(dir, wall, timeoutMs);
    const { report, failure } = isRecord(answer) ? answer : {};
    if (Check(Report, report)) return report;
    throw new VyreError(
      "failed",
      typeof failure === "string" ? failure : "it answered with something that is no report",
    );
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
