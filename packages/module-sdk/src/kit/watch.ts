import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { buildOf, ownFiles } from "@vyre/lint";
import { pathOf } from "./files.js";
import { type ModuleTestOptions, type ModuleTestResult, runModuleTests } from "./run-tests.js";

const LOOK_EVERY_MS = 200;
/** Not every file, or a test that writes a log or a database would start itself again. */
const WATCHED = /\.([cm]?[jt]sx?|json|html|sql)$/;

/** The options of {@link watchModuleTests}. */
export interface WatchOptions extends ModuleTestOptions {
  /** Ends the watch. */
  signal: AbortSignal;
  /** Called before each run. */
  onStart?(): void;
  onResult(result: ModuleTestResult): void;
}

/** Changes with every save. What our own build writes does not count. */
function fingerprint(dir: string): string {
  const build = buildOf(dir);
  const built = build?.installed ? build.main.replace(/\/.*/, "/") : undefined;
  return ownFiles(dir)
    .filter((file) => WATCHED.test(file) && !(built && file.startsWith(built)))
    .map((file) => `${file} ${statSync(join(dir, file), { throwIfNoEntry: false })?.mtimeMs}`)
    .join("\n");
}

/**
 * Yields now and after every save in a module's folder, until `signal` aborts. Saves made meanwhile count as one.
 * It polls, because file watchers lose a file that an editor saves by renaming.
 */
export async function* saves(dir: string, signal: AbortSignal): AsyncGenerator<void> {
  let told: string | undefined;
  let before = fingerprint(dir);
  while (!signal.aborted) {
    const now = fingerprint(dir);
    // Two equal looks in a row: a save of many files is over.
    if (now === before && now !== told) {
      told = now;
      yield;
    }
    before = now;
    await delay(LOOK_EVERY_MS, undefined, { signal }).catch(() => {});
  }
}

/** Runs `runModuleTests` now and after every save, one run at a time, until `signal` aborts. */
export async function watchModuleTests(folder: string | URL, options: WatchOptions): Promise<void> {
  const dir = pathOf(folder);
  for await (const _ of saves(dir, options.signal)) {
    options.onStart?.();
    const result = await runModuleTests(dir, options);
    if (!options.signal.aborted) options.onResult(result);
  }
}
