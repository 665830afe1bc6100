import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

/** A socket's address holds 104 bytes on macOS and 108 on Linux, and a longer one is silently cut. */
const MAX_ADDRESS_BYTES = 100;

/** The home folder: `VYRE_HOME`, or `~/.vyre`. */
export const defaultHome = (): string => resolve(process.env.VYRE_HOME || join(homedir(), ".vyre"));

/** The folder that holds the socket of a home's owner, and nothing else. */
export const ownerFolder = (home: string): string => join(home, "run", "owner");

/** The system's code for an error, such as `ENOENT`. */
export const errnoOf = (error: unknown): string => String((error as NodeJS.ErrnoException | undefined)?.code);

/** Calls `use` with an address for the socket at `path`. A long path is reached through a private, short-lived link. */
export async function withAddress<T>(path: string, use: (address: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(path) <= MAX_ADDRESS_BYTES) return use(path);
  // Not `os.tmpdir()`, which may be just as long.
  const shortcut = mkdtempSync("/tmp/vyre-");
  try {
    symlinkSync(dirname(path), join(shortcut, "to"));
    return await use(join(shortcut, "to", basename(path)));
  } finally {
    rmSync(shortcut, { recursive: true, force: true });
  }
}

/** Connects to a socket. `undefined` means that nobody listens there. */
export function dial(path: string): Promise<Socket | undefined> {
  return withAddress(path, async (address) => {
    // Every reader also hears of a broken connection through `close`.
    const socket = connect(address).on("error", () => {});
    try {
      await once(socket, "connect");
      return socket;
    } catch (error) {
      if (["ECONNREFUSED", "ECONNRESET", "ENOENT"].includes(errnoOf(error))) return undefined;
      throw error;
    }
  });
}

/** The path of the socket that last owned a home. Its process may have died since. */
export function ownerSocket(home: string): string | undefined {
  try {
    const [name] = readdirSync(ownerFolder(home));
    return name && join(ownerFolder(home), name);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(errnoOf(error))) return undefined;
    throw error;
  }
}
