import type { EventEmitter } from "node:events";
import type { Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { toFailure } from "@vyre/contract";
import type { HomeOptions } from "@vyre/home";
import { logFailure, type OpenHome, ownHome, startTelling, type Telling } from "@vyre/home/serve";
import { createDeck } from "./deck/deck.js";
import { deckRoutes } from "./deck/routes.js";
import { createApp } from "./http/app.js";
import { createPort } from "./http/server.js";
import { daemonOperations, type Life } from "./operations.js";
import { serveSocket, socketRoutes } from "./socket/serve.js";
import { PROTOCOL, toLine } from "./socket/wire.js";

/** The options of `startDaemon` and `runDaemon`. A client of another `version` is refused. */
export interface DaemonOptions extends HomeOptions {
  /** It leaves by itself after this long with no client, timer, webhook or HTTP token. Without it, it stays. */
  idleMs?: number;
  /** The folder of the Deck's built page. */
  deck?: string;
  /** Whether it may raise desktop notifications. @defaultValue false */
  desktop?: boolean;
}

/** A daemon in this process. Talk to it with `createClient`. */
export interface Daemon {
  readonly home: string;
  /** Resolves once it has given up the home, for whatever reason. */
  readonly closed: Promise<void>;
  /** Answers the requests under way, stops every module, and gives up the home. */
  close(): Promise<void>;
}

const LOOK_MS = 1_000;
/** How long a daemon on a damaged home waits for the restore that it was started for. */
const RESCUE_MS = 5_000;

/** Puts the socket's routes and the port in front of an open home. */
async function serve(
  home: OpenHome,
  life: Life,
  { deck: page, desktop = false }: DaemonOptions,
  count: (client: EventEmitter) => void,
) {
  const { core, sessions, agents } = home;
  const port = createPort(core, (request, response) => {
    count(response);
    void handle(request, response);
  });
  const deck = createDeck(page, port, sessions);
  const perform = home.entrance({ ...home.operations, ...daemonOperations(home, life, port, deck) });
  const app = createApp(home, deckRoutes(deck, sessions, perform, core.now));
  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  if (core.tokens.routes().length > 0 || sessions.any()) await port.open();
  const telling = startTelling(core, page ? deck.address : undefined, desktop);
  agents.linkCards(telling.link);
  return { ...home, port, telling, routes: socketRoutes(perform, deck) };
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
export async function startDaemon(options: DaemonOptions = {}): Promise<Daemon> {
  let { idleMs, version = "0.0.0" } = options;
  const life: Life = {
    version,
    stays: () => idleMs === undefined,
    stay() {
      idleMs = undefined;
    },
    leave: () => void owner.close(),
  };

  let [clients, lastSeen] = [0, 0];
  function count(client: EventEmitter): void {
    clients++;
    client.once("close", () => ([clients, lastSeen] = [clients - 1, performance.now()]));
  }

  const sockets = new Set<Socket>();
  function accept(socket: Socket): void {
    count(socket);
    sockets.add(socket.on("error", () => {}).once("close", () => sockets.delete(socket)));
    // While the home opens, is restored or closes, the connection waits ungreeted.
    owner
      .use(async ({ routes, agents, damage, core }) => {
        if (socket.destroyed) return;
        socket.write(toLine({ protocol: PROTOCOL, version, pid: process.pid }));
        await serveSocket(socket, routes, damage ? { serve: () => Promise.reject(damage) } : agents, core.report);
        // The next command is to find the home as it is by then, which the person may have mended by hand.
        if (damage) void owner.use((now) => now.damage && !now.presence.isAwaited() && life.leave()).catch(() => {});
      })
      .catch((thrown: unknown) => {
        const error = toFailure(thrown);
        socket.end(error.code === "closed" ? "" : toLine({ error }), () => socket.destroy());
      });
  }

  function isIdle({ core, presence, damage, telling }: OpenHome & { telling: Telling }): boolean {
    const patience = damage ? RESCUE_MS : idleMs;
    if (patience === undefined || clients > 0 || performance.now() - lastSeen < patience) return false;
    return !presence.isAwaited() && !core.hasDuties() && !telling.hasDuties() && core.tokens.routes().length === 0;
  }

  const owner = ownHome(options, {
    accept,
    serve: (home) => serve(home, life, options, count),
    stop({ port, telling }) {
      telling.close();
      return port.close();
    },
  });
  await owner.use(() => (lastSeen = performance.now()));

  const look = () =>
    owner
      .use((home) => (isIdle(home) || !owner.stands()) && life.leave())
      .catch((error: unknown) => toFailure(error).code === "closed" || logFailure(owner.home, error));
  const watch = setInterval(look, Math.min(LOOK_MS, idleMs ?? LOOK_MS));
  const closed = owner.closed.then(() => {
    clearInterval(watch);
    for (const socket of sockets) socket.destroy();
  });
  return { home: owner.home, closed, close: () => owner.close().then(() => closed) };
}
