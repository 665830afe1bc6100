import type { Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { toFailure, VyreError } from "@vyre/contract";
import { dial, errnoOf, ownerSocket } from "@vyre/home/address";
import { type Greeting, readLine, toError } from "./wire.js";

/** A connection that the daemon has greeted. */
export interface Line {
  socket: Socket;
  protocol: number;
  version: string;
  pid: number;
}

/** The error of a request that certainly did nothing. */
export const unreachable = (why: string): VyreError => new VyreError("daemon_unreachable", why);

async function greeted(socket: Socket, home: string, deadline: number): Promise<Line | undefined> {
  const timer = setTimeout(() => socket.destroy(), deadline - Date.now());
  const greeting = await readLine<Greeting>(socket).finally(() => clearTimeout(timer));
  if (greeting && !greeting.error) return { socket, ...greeting };
  socket.destroy();
  if (greeting) throw toError(greeting.error);
  if (Date.now() < deadline - 5) return undefined;
  const pid = Number.parseInt(ownerSocket(home)?.split("/").pop() ?? "", 10);
  throw unreachable(`the daemon of ${home} does not answer. If it stays so, end process ${pid} and try again`);
}

/** Connects to a home's daemon, waiting while one comes or goes. With none there, it calls `start` or gives up. */
export async function reach(home: string, patienceMs: number, start?: () => Promise<void>): Promise<Line | undefined> {
  const deadline = Date.now() + patienceMs;
  do {
    let socket: Socket | undefined;
    try {
      const path = ownerSocket(home);
      socket = path ? await dial(path) : undefined;
    } catch (error) {
      if (errnoOf(error) !== "EAGAIN") {
        throw unreachable(`the daemon of ${home} cannot be reached: ${toFailure(error).message}. Check VYRE_HOME`);
      }
      await delay(20);
      continue;
    }
    if (socket) {
      const line = await greeted(socket, home, deadline);
      if (line) return line;
    } else if (start) await start();
    else return undefined;
  } while (Date.now() < deadline);
  throw unreachable(`no daemon came up for ${home}`);
}
