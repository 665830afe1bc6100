import type { Socket } from "node:net";
import { resolve } from "node:path";
import { toFailure, VyreError } from "@vyre/contract";
import { type Claim, claimHome } from "../folder/claim.js";
import { explain, prepareHome } from "../folder/format.js";
import { defaultHome } from "../folder/place.js";
import type { DaemonOptions } from "../options.js";
import { toLine } from "./socket/wire.js";
import type { Tenure } from "./tenure.js";

/** A daemon in this process. Talk to it with `createClient`. */
export interface Daemon {
  readonly home: string;
  /** Resolves once it has given up the home, for whatever reason. */
  readonly closed: Promise<void>;
  /** Answers the requests under way, stops every module, and gives up the home. */
  close(): Promise<void>;
}

export async function start(options: DaemonOptions, rescue: boolean): Promise<Daemon> {
  const home = resolve(options.home ?? defaultHome());
  const sockets = new Set<Socket>();
  let claim: Claim | undefined;
  let tenure: Tenure | undefined;

  function accept(socket: Socket): void {
    sockets.add(socket.on("error", () => {}).once("close", () => sockets.delete(socket)));
    tenure?.accept(socket);
  }

  try {
    prepareHome(home);
    claim = await claimHome(home, accept);
    if (!claim) throw new VyreError("already_running", `a daemon already runs for ${home}. Stop it with: vyre down`);
    // Loaded only now, so that the daemons which lose the claim cost next to nothing.
    tenure = (await import("./tenure.js")).createTenure(home, claim, options);
    const opening = tenure.begin(rescue);
    for (const socket of sockets) tenure.accept(socket);
    await opening;
  } catch (cause) {
    const error = explain(cause, home);
    claim?.release();
    for (const socket of sockets) socket.end(toLine({ error: toFailure(error) }), () => socket.destroy());
    throw error;
  }

  const { ended, end } = tenure;
  const closed = ended.then(() => {
    for (const socket of sockets) socket.destroy();
  });
  return { home, closed, close: () => end().then(() => closed) };
}

/**
 * Becomes a home's daemon, in this process.
 *
 * @throws `already_running`, `newer_format`, `damaged`, `disk_full` or `disk_error`. Nothing in the home is lost.
 * @example
 * const daemon = await startDaemon({ home });
 * await createClient({ home }).request("tools", {});
 * await daemon.close();
 */
export const startDaemon = (options: DaemonOptions = {}): Promise<Daemon> => start(options, false);
