import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** The home folder: `VYRE_HOME`, or `~/.vyre`. */
export const defaultHome = (): string => resolve(process.env.VYRE_HOME || join(homedir(), ".vyre"));
