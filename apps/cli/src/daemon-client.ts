import { resolve } from "node:path";
import { type Client, createClient } from "@vyre/daemon/client";
import { DAEMON_FLAGS, shipped } from "./launch.js";
import { version } from "./version.js";

/** A client that starts this bundle's daemon when the home has none. */
export const daemonClient = (home?: string): Client =>
  createClient({ home, version, command: [process.execPath, ...DAEMON_FLAGS, shipped("daemon.js")] });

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
