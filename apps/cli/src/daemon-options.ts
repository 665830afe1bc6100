import type { DaemonOptions } from "@vyre/daemon";
import { shipped } from "./launch.js";
import { version } from "./version.js";

/** What this bundle's daemon is given, in the background and in the foreground alike. */
export const daemonOptions = (): DaemonOptions => ({
  version,
  deck: shipped("deck"),
  desktop: process.env.VYRE_NOTIFY !== "off",
});
