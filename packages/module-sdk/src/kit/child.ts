import { type SpawnOptions, spawn } from "node:child_process";

/** How the caller hears and ends a child. */
export interface ChildOptions {
  /** Gets what the build and the author's tests print, as they print it. */
  onOutput?(text: string): void;
  /** Ends the build or the tests. */
  signal?: AbortSignal;
}

const KEPT_CHARACTERS = 2_000;

/** Runs a command to its end. Gives whether it succeeded, and the last of what it printed. */
export function runChild(
  [command = "", ...args]: string[],
  spawnOptions: SpawnOptions,
  { onOutput, signal }: ChildOptions,
): Promise<{ ok: boolean; tail: string }> {
  const child = spawn(command, args, { ...spawnOptions, signal, stdio: ["ignore", "pipe", "pipe"] });
  let tail = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      tail = (tail + text).slice(-KEPT_CHARACTERS);
      onOutput?.(text);
    });
  }
  child.on("error", ({ message }) => {
    tail += message;
  });
  return new Promise((resolve) => child.on("close", (code) => resolve({ ok: code === 0, tail: tail.trim() })));
}
