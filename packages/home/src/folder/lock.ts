import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, unlinkSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { basename, dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { dial, errnoOf, ownerFolder, ownerSocket, withAddress } from "./address.js";

/** The sole right to a home. */
export interface Lock {
  /** False once the home has been deleted or moved. */
  stands(): boolean;
  release(): void;
}

const ABANDONED_MS = 60_000;

async function isListening(path: string): Promise<boolean> {
  // Linux refuses only when nobody listens. macOS also refuses while a listener's queue is full, so ask again there.
  for (let tries = process.platform === "linux" ? 1 : 10; ; await delay(50)) {
    try {
      if ((await dial(path))?.destroy()) return true;
    } catch (error) {
      if (errnoOf(error) === "EAGAIN") return true;
      throw error;
    }
    if (--tries === 0) return false;
  }
}

/** Not `rmSync`: straight after a `stat` of a socket, Node 20 stops resolving links, and the next import can fail. */
function removeSocket(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (!["ENOENT", "ENOTDIR"].includes(errnoOf(error))) throw error;
  }
}

function removeDraft(draft: string): void {
  removeSocket(join(draft, basename(draft)));
  rmSync(draft, { recursive: true, force: true });
}

async function moveIn(draft: string, home: string): Promise<boolean> {
  for (;;) {
    try {
      renameSync(draft, ownerFolder(home));
      return true;
    } catch (error) {
      if (!["ENOTEMPTY", "EEXIST"].includes(errnoOf(error))) throw error;
    }
    const rival = ownerSocket(home);
    if (rival && (await isListening(rival))) return false;
    if (rival) removeSocket(rival);
  }
}

/** Clears away the drafts of processes that were killed while they made their claim. */
function sweep(run: string): void {
  for (const name of readdirSync(run).filter((each) => each !== "owner")) {
    const stats = statSync(join(run, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS) removeDraft(join(run, name));
  }
}

/**
 * Becomes a home's one owner, or answers `undefined` when a live process is.
 *
 * Node has no file locks, so a listening socket stands in for one: the kernel ends it with its process, however that
 * ends. The owner is whoever listens on the socket in `run/owner`. A candidate listens in a folder of its own, then renames
 * that folder into place, which the kernel allows only while the place is empty. A dead owner's socket refuses for
 * ever and its name is never used again, so removing it by name cannot remove a live one. No process id is trusted.
 */
export async function lockHome(home: string, accept: (socket: Socket) => void): Promise<Lock | undefined> {
  const name = `${process.pid}-${randomBytes(6).toString("hex")}`;
  const run = dirname(ownerFolder(home));
  const [draft, socket] = [join(run, name), join(ownerFolder(home), name)];
  const server = createServer(accept).unref();
  let owns = false;
  try {
    mkdirSync(draft, { recursive: true, mode: 0o700 });
    await withAddress(join(draft, name), (address) => once(server.listen(address), "listening"));
    owns = await moveIn(draft, home);
  } finally {
    if (!owns) {
      server.close();
      removeDraft(draft);
    }
  }
  if (!owns) return undefined;
  // A failed accept costs that one client its connection, and it tries again.
  server.on("error", () => {});
  sweep(run);
  return {
    stands: () => existsSync(socket),
    release() {
      removeSocket(socket);
      server.close();
    },
  };
}
