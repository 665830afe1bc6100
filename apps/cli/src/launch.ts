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

/**
 * Keeps SQLite's WebAssembly on V8's baseline compiler. The optimising one takes tens of megabytes for its largest
 * function, which the allocator then keeps, and the daemon's short statements gain little from it.
 */
export const BASELINE_WASM = ["--no-wasm-dynamic-tiering", "--no-wasm-tier-up"];
