import { setTimeout as delay } from "node:timers/promises";
import { buildOf } from "./build.js";
import { ownFiles, pathOf, writtenAt } from "./files.js";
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
    .map((file) => `${file} ${writtenAt(dir, file)}`)
    .join("\n");
}

/**
 * Runs `runModuleTests` now and after every save, one run at a time, until `signal` aborts.
 * It polls, because file watchers lose a file that an editor saves by renaming.
 */
export async function watchModuleTests(folder: string | URL, options: WatchOptions): Promise<void> {
  const dir = pathOf(folder);
  const { signal, onStart, onResult } = options;
  let tested: string | undefined;
  let before = fingerprint(dir);
  while (!signal.aborted) {
    const now = fingerprint(dir);
    // Two equal looks in a row: a save of many files is over.
    if (now === before && now !== tested) {
      tested = now;
      onStart?.();
      const result = await runModuleTests(dir, options);
      if (!signal.aborted) onResult(result);
    }
    before = now;
    await delay(LOOK_EVERY_MS, undefined, { signal }).catch(() => {});
  }
}
