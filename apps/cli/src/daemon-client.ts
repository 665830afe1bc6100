import { resolve } from "node:path";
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

/**
 * Tells the daemon this shell's proxy and certificate authorities, since an agent may have started it without them.
 * Only a terminal can say that there are none: a script's bare environment means nothing.
 */
export async function tellNetwork(client: Client): Promise<void> {
  const set = Object.entries(process.env).filter(
    ([name, value]) => value && /^(https_proxy|no_proxy|node_extra_ca_certs)$/i.test(name),
  );
  const env = Object.fromEntries(
    set.map(([name, value = ""]) => [name, name === "NODE_EXTRA_CA_CERTS" ? resolve(value) : value]),
  );
  if (set.length > 0 || process.stderr.isTTY) await client.request("network.seen", { env });
}
