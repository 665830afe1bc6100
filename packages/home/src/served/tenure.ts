import { setMaxListeners } from "node:events";
import { existsSync } from "node:fs";
import type { Socket } from "node:net";
import { toFailure, VyreError } from "@vyre/contract";
import type { Archive, Restored } from "../backup/format.js";
import { finishRestore } from "../backup/swap.js";
import { type OpenHome, openHome } from "../core.js";
import type { Claim } from "../folder/claim.js";
import { checkFormat, checkState, explain } from "../folder/format.js";
import { logFailure } from "../folder/log.js";
import { checked } from "../operations/perform.js";
import type { DaemonOptions } from "../options.js";
import type { Life } from "../parts.js";
import { createAttendance } from "./attendance.js";
import { readRequest, serve } from "./socket/serve.js";
import { PROTOCOL, toLine } from "./socket/wire.js";

/** A daemon's time as a home's owner. */
export interface Tenure {
  /** Opens the home. With `rescue`, a damaged one is left shut, and waits briefly for a `restore`. */
  begin(rescue: boolean): Promise<void>;
  accept(socket: Socket): void;
  /** Closes the home and gives it up. */
  end(): Promise<void>;
  readonly ended: Promise<void>;
}

/** How long requests under way may take before the home is closed around them. */
const GRACE_MS = 10_000;
const LOOK_MS = 1_000;
const RESCUE_MS = 5_000;

export function createTenure(home: string, claim: Claim, options: DaemonOptions): Tenure {
  const [clients, requests] = [createAttendance(), createAttendance()];
  const greeting = toLine({ protocol: PROTOCOL, version: options.version ?? "0.0.0", pid: process.pid });
  let { idleMs } = options;
  let open: (OpenHome & { stopping: AbortController }) | undefined;
  /** Why the home is shut, during a rescue. */
  let damage: unknown;
  /** Opening, restoring and ending take turns. A connection waits for them ungreeted. */
  let turn: Promise<unknown> = Promise.resolve();
  let ending: Promise<void> | undefined;
  let watch: NodeJS.Timeout | undefined;
  let announceEnd = (): void => {};

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = turn.then(work);
    turn = result.catch(() => {});
    return result;
  }

  async function openParts(): Promise<void> {
    finishRestore(home);
    checkFormat(home);
    checkState(home);
    const stopping = new AbortController();
    setMaxListeners(0, stopping.signal);
    const mayTouchFiles = (): boolean => claim.stands() || !existsSync(home);
    open = { ...(await openHome({ home, life, mayTouchFiles }, options)), stopping };
  }

  async function closeParts(spared: number): Promise<void> {
    await requests.dwindles(spared, GRACE_MS);
    open?.stopping.abort();
    await open?.close();
    open = undefined;
  }

  const restore = (archive: Archive): Promise<Restored> =>
    inTurn(async () => {
      if (ending)
        throw new VyreError("daemon_unreachable", "the daemon is stopping, so nothing was restored. Try again");
      const { stageRestore } = await import("../backup/restore.js");
      const staged = await stageRestore(home, archive, options, open?.parts);
      try {
        await closeParts(1);
        const restored = staged.commit();
        await openParts();
        idleMs = damage ? options.idleMs : idleMs;
        open?.parts.services.audit.record({ action: "restore", caller: "vyre", outcome: "ok" });
        return restored;
      } catch (error) {
        // The next daemon finds either the old home, or a swap to finish.
        void end();
        throw explain(error, home);
      }
    });

  function end(): Promise<void> {
    ending ??= inTurn(async () => {
      clearInterval(watch);
      await closeParts(0).finally(claim.release).finally(announceEnd);
    });
    return ending;
  }

  const life: Life = {
    stays: () => idleMs === undefined,
    stay() {
      idleMs = undefined;
    },
    leave: () => void end(),
    attend: clients.enter,
    restore,
  };

  async function serveRescue(socket: Socket): Promise<void> {
    try {
      const { operation, input } = (await readRequest(socket)) ?? {};
      if (operation !== "restore") throw damage;
      checked(operation, input);
      socket.end(toLine({ result: await restore(input as Archive) }));
    } catch (error) {
      socket.end(toLine({ error: toFailure(error) }));
    }
    if (!open) void end();
  }

  async function accept(socket: Socket): Promise<void> {
    if (socket.destroyed) return;
    socket.once("close", clients.enter());
    for (let waited: unknown; waited !== turn; ) {
      waited = turn;
      await waited;
    }
    if (ending || socket.destroyed || !(open || damage)) return;
    const answered = requests.enter();
    socket.write(greeting);
    await (open ? serve(socket, open.parts, open.stopping.signal) : serveRescue(socket)).finally(answered);
  }

  function look(): void {
    try {
      const isIdle = idleMs !== undefined && clients.emptyMs() >= idleMs && !open?.hasDuties();
      if (isIdle || !claim.stands()) void end();
    } catch (error) {
      logFailure(home, error);
    }
  }

  return {
    begin: (rescue) =>
      inTurn(async () => {
        await openParts().catch((error: unknown) => {
          if (!rescue || toFailure(error).code !== "damaged") throw error;
          [damage, idleMs] = [error, RESCUE_MS];
        });
        clients.enter()();
        watch = setInterval(look, Math.min(LOOK_MS, options.idleMs ?? LOOK_MS));
      }),
    accept: (socket) => void accept(socket),
    end,
    ended: new Promise((resolve) => {
      announceEnd = resolve;
    }),
  };
}
