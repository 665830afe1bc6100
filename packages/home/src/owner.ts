import { existsSync } from "node:fs";
import type { Socket } from "node:net";
import { resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { finishRestore, newScratch } from "@vyre/backup";
import { toFailure, VyreError } from "@vyre/contract";
import type { Archive } from "./backup/backup.js";
import { type Restored, stageRestore } from "./backup/restore.js";
import { openCore } from "./core.js";
import { defaultHome } from "./folder/address.js";
import { checkDatabases, checkFormat, explain, prepareHome } from "./folder/format.js";
import { type Lock, lockHome } from "./folder/lock.js";
import { type OpenHome, openEntrances } from "./open.js";
import type { HomeOptions } from "./options.js";

/** What a program puts in front of a home. */
export interface Front<Served> {
  /** Takes whoever connects to the home's lock. */
  accept(socket: Socket): void;
  /** Runs each time that the home opens, so again after a restore. */
  serve(home: OpenHome): Served | Promise<Served>;
  /** Runs each time that it has closed. */
  stop?(served: Served): Promise<void>;
}

/** The one owner of a home: it locks it, opens it, opens it again after a restore, and gives it up. */
export interface Owner<Served> {
  readonly home: string;
  /** Resolves once the home is given up, for whatever reason. */
  readonly closed: Promise<void>;
  /**
   * Runs `work` once the home is open. Closing gives it ten seconds to end.
   * @throws `closed`, or why the home did not open.
   */
  use<Result>(work: (served: Served) => Result | Promise<Result>): Promise<Result>;
  /** False once the home has been deleted or moved. */
  stands(): boolean;
  close(): Promise<void>;
}

const GRACE_MS = 10_000;

/** Starts to lock and open a home. The first `use` tells how that went. */
export function ownHome<Served>(options: HomeOptions, front: Front<Served>): Owner<Served> {
  const home = resolve(options.home ?? defaultHome());
  let lock: Lock | undefined;
  let current: { open: OpenHome; served: Served } | undefined;
  let failure: unknown;
  let isEnding = false;
  let underWay = 0;
  let announceEnd = (): void => {};
  const closed = new Promise<void>((resolve) => (announceEnd = resolve));
  /** Opening, restoring and closing take turns. */
  let turn: Promise<unknown> = Promise.resolve();
  const stands = (): boolean => lock?.stands() ?? false;

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = turn.then(work);
    turn = result.catch(() => {});
    return result;
  }

  async function openIn(folder: string, damage?: unknown): Promise<void> {
    const core = await openCore(folder, options, { mayTouchFiles: () => stands() || !existsSync(home) });
    let open: OpenHome | undefined;
    try {
      open = openEntrances(home, core, options.version ?? "0.0.0", restore, damage);
      current = { open, served: await front.serve(open) };
    } catch (error) {
      await (open ?? core).close();
      throw error;
    }
  }

  async function openHome(): Promise<void> {
    finishRestore(home);
    checkFormat(home);
    checkDatabases(home);
    await openIn(home);
  }

  async function closeHome(spared: number): Promise<void> {
    for (const end = performance.now() + GRACE_MS; underWay > spared && performance.now() < end; ) await delay(10);
    const closing = current;
    current = undefined;
    if (closing) await closing.open.close().finally(() => front.stop?.(closing.served));
  }

  function running(): NonNullable<typeof current> {
    if (current && !isEnding) return current;
    throw failure ?? new VyreError("closed", `${home} has been closed, so nothing was done. Open it again`);
  }

  const restore = (archive: Archive): Promise<Restored> =>
    inTurn(async () => {
      const commit = await stageRestore(home, archive, options, running().open.core);
      try {
        await closeHome(1);
        const restored = commit();
        await openHome();
        current?.open.core.services.audit.record({ action: "restore", caller: "vyre", outcome: "ok" });
        return restored;
      } catch (error) {
        // The next owner finds either the old home, or a swap to finish.
        void close();
        throw explain(error, home);
      }
    });

  function close(): Promise<void> {
    if (!isEnding) void inTurn(() => closeHome(0).finally(lock?.release).finally(announceEnd));
    isEnding = true;
    return closed;
  }

  void inTurn(async () => {
    try {
      prepareHome(home);
      lock = await lockHome(home, front.accept);
      if (!lock) throw new VyreError("already_running", `${home} is already open, in a daemon or another program`);
      await openHome().catch((error: unknown) =>
        options.rescue && toFailure(error).code === "damaged" ? openIn(newScratch(home), error) : Promise.reject(error),
      );
    } catch (error) {
      failure = explain(error, home);
      void close();
    }
  });

  return {
    home,
    closed,
    stands,
    close,
    async use(work) {
      for (let waited: unknown; waited !== turn; ) {
        waited = turn;
        await waited;
      }
      const { served } = running();
      underWay++;
      try {
        return await work(served);
      } finally {
        underWay--;
      }
    },
  };
}
