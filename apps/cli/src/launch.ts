import { fileURLToPath } from "node:url";

/** The path of something that ships in the bundle's `dist`. */
export const shipped = (name: string): string => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));

/** The file that is the `vyre` command. */
export const SCRIPT = fileURLToPath(new URL("../bin/vyre.js", import.meta.url));

/** How another program starts this very CLI, whatever its `PATH` holds. */
export const launch = (...words: string[]) => ({
  command: process.execPath,
  args: [SCRIPT, ...words],
});

/** For the daemon's Node. */
export const DAEMON_FLAGS = [
  // Optimising SQLite's largest function takes tens of megabytes, which the allocator keeps, and gains short statements little.
  "--no-wasm-dynamic-tiering",
  "--no-wasm-tier-up",
  // V8 sizes its heap for a server that is always busy. The daemon is mostly idle, and would keep 100 MB of garbage.
  "--max-semi-space-size=4",
  "--heap-growing-percent=50",
];
