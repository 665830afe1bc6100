import { type Client, createClient } from "@vyre/daemon/client";
import { shipped } from "./launch.js";
import { version } from "./version.js";

/**
 * Keeps SQLite's WebAssembly on V8's baseline compiler. The optimising one takes tens of megabytes for its largest
 * function, which the allocator then keeps, and the daemon's short statements gain little from it.
 */
const BASELINE_WASM = ["--no-wasm-dynamic-tiering", "--no-wasm-tier-up"];

/** A client that starts this bundle's daemon when the home has none. */
export const daemonClient = (home?: string): Client =>
  createClient({ home, version, command: [process.execPath, ...BASELINE_WASM, shipped("daemon.js")] });
