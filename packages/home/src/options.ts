import type { Timing } from "@vyre/host";
import type { Wall } from "@vyre/sandbox";

/** The options of `openVyre`. */
export interface HomeOptions {
  /** The folder. It is made if need be. @defaultValue `VYRE_HOME`, or `~/.vyre` */
  home?: string;
  /** What agents are told. @defaultValue `"0.0.0"` */
  version?: string;
  /** Whether a new vault key may go to the OS keychain. @defaultValue true, unless `VYRE_KEYCHAIN=off` */
  keychain?: boolean;
  /** Opens a `damaged` home all the same, for `restore` alone. */
  rescue?: boolean;
  /** A wall that `probeWall` has already proved. @defaultValue the best one that this machine has */
  wall?: Wall;
  timing?: Partial<Timing>;
  /** @defaultValue `Date.now` */
  now?: () => number;
}
