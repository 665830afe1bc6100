import { type Client, createClient } from "@vyre/daemon/client";
import { shipped } from "./launch.js";
import { version } from "./version.js";

/** A client that starts this bundle's daemon when the home has none. */
export const daemonClient = (home?: string): Client =>
  createClient({ home, version, command: [process.execPath, shipped("daemon.js")] });
