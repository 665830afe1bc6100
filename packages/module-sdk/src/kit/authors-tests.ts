import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { visible } from "@vyre/contract";
import { ownFiles } from "@vyre/lint";
import type { Entries } from "../shipped.js";
import { type ChildOptions, runChild } from "./child.js";
import { pathOf } from "./files.js";
import { type Ended, reporter, resolver } from "./preload.js";

const TEST_FILE = /[._-]test\.[cm]?[jt]s$|(^|\/)test\/.*\.[cm]?[jt]s$|(^|\/)test(-[^/]*)?\.[cm]?[jt]s$/;
const MOST_CHARACTERS = 500;

/** What the author's own tests came to. */
export interface Tally {
  pass: number;
  failures: string[];
  warnings: string[];
}

const oneLine = (text: string): string =>
  visible(
    stripVTControlCharacters(text)
      .trim()
      .replace(/\s*\n\s*/g, " ")
      .slice(0, MOST_CHARACTERS),
  );

function failureLine(dir: string, { name, file, line, column, message }: Ended): string {
  const place = file ? `${relative(dir, pathOf(file))}:${line}:${column}: ` : "";
  return oneLine(`${place}${name.replace(`${dir}/`, "")} failed: ${message}`);
}

function findTests(dir: string): { files: string[]; warnings: string[] } {
  const found = ownFiles(dir).filter((file) => TEST_FILE.test(file) && !/(^|\/)fixtures\/|\.d\.ts$/.test(file));
  const stripsTypes = Boolean((process.features as { typescript?: unknown }).typescript);
  const files = found.filter((file) => stripsTypes || file.endsWith("js"));
  const warnings = found
    .filter((file) => !files.includes(file))
    .map((file) =>
      visible(`${file} did not run, as this Node cannot run TypeScript. Build it, or use Node 22.18 or later`),
    );
  return { files, warnings: found.length > 0 ? warnings : ["there are no tests. Write them in <name>.test.js"] };
}

/** Runs the folder's `node:test` files in a child process. They are the author's own, so there is no sandbox. */
export async function runAuthorsTests(folder: string, entries: Entries, options: ChildOptions): Promise<Tally> {
  const dir = realpathSync(folder);
  const { files, warnings } = findTests(dir);
  if (files.length === 0) return { pass: 0, failures: [], warnings };

  const scratch = mkdtempSync(join(tmpdir(), "vyre-tests-"));
  const results = join(scratch, "results.jsonl");
  try {
    writeFileSync(results, "");
    const reporters = ["spec", reporter(results)].flatMap((name) => [
      `--test-reporter=${name}`,
      "--test-reporter-destination=stdout",
    ]);
    // The exit is forced so that a test that forgets h.stop() cannot hang the run on the module's timer.
    const flags = [`--import=${resolver(entries)}`, "--test", "--test-force-exit", ...reporters];
    // Inherited from an outer node:test, this would make the child run nothing.
    const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
    const { ok, tail } = await runChild(
      [process.execPath, ...flags, ...files.map((file) => `./${file}`)],
      { cwd: dir, env },
      options,
    );

    const ended = readFileSync(results, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line): Ended => JSON.parse(line));
    const failures = ended.filter(({ passed }) => !passed).map((test) => failureLine(dir, test));
    if (!ok && failures.length === 0)
      failures.push(`the tests did not finish: ${oneLine(tail.slice(-MOST_CHARACTERS))}`);
    return { pass: ended.filter(({ passed }) => passed).length, failures, warnings };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
