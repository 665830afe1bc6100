import type { Timing } from "@vyre/host";
import type { Wall } from "@vyre/sandbox";

/** The options of `startDaemon` and `runDaemon`. */
export interface DaemonOptions {
  /** @defaultValue `VYRE_HOME`, or `~/.vyre` */
  home?: string;
  /** What clients and agents are told. A client of another version is refused. @defaultValue `"0.0.0"` */
  version?: string;
  /** It leaves by itself after this long with no client, timer, webhook or HTTP token. Without it, it stays. */
  idleMs?: number;
  /** Whether a new vault key may go to the OS keychain. @defaultValue true, unless `VYRE_KEYCHAIN=off` */
  keychain?: boolean;
  /** A wall that `probeWall` has already proved. */
  wall?: Wall;
  /** The folder of the Deck's built page. */
  deck?: string;
  timing?: Partial<Timing>;
  /** @defaultValue `Date.now` */
  now?: () => number;
}
