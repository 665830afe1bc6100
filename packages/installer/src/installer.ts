import { toFailure, VyreError } from "@vyre/contract";
import { change } from "./changes/change.js";
import { install } from "./changes/install.js";
import { remove } from "./changes/remove.js";
import { rollback } from "./changes/rollback.js";
import { update } from "./changes/update.js";
import { removeTree } from "./home/disk.js";
import { type Ledger, openLedger } from "./home/ledger.js";
import { isModuleName } from "./home/lock.js";
import { learnMissingPlans } from "./home/plans.js";
import { recover, sweep } from "./home/recovery.js";
import type { Installer, InstallerOptions } from "./installer-type.js";
import { sourceOf } from "./launch.js";
import { findRow, listRows, namesIn, showModule } from "./rows.js";
import { offersOf } from "./servers/offers.js";
import { signInsOf } from "./servers/way.js";
import { type Candidate, createShelf } from "./staging/shelf.js";
import { stage } from "./staging/stage.js";
import { createTurns } from "./turns.js";

/** It loads MCP's SDK, which a home with no server never needs. */
const servers = () => import("./servers/stage.js");

/**
 * Makes the installer of one home. It touches nothing until `open`.
 *
 * @example
 * const installer = createInstaller({ home, db, host, gate, vault, services, wall: async () => wall });
 * await installer.open();
 * const { id, card } = await installer.stage("./bakery");
 * if (await personAgrees(card)) await installer.install(id);
 */
export function createInstaller(options: InstallerOptions): Installer {
  const shelf = createShelf(options.now ?? Date.now);
  // Two lines, so that a slow fetch never keeps the person from turning a module off.
  const [changes, stagings] = [createTurns(), createTurns()];
  const report = (error: unknown) => options.onError?.(error);
  let opened: Ledger | undefined;

  function ledger(): Ledger {
    if (opened) return opened;
    throw new VyreError("closed", "the installer is not open. Await its open() first");
  }

  async function thenSweep<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } finally {
      if (isModuleName(name)) await sweep(ledger(), name).catch(report);
    }
  }

  const changing = <Result>(name: string, work: () => Promise<Result>) => changes.take(() => thenSweep(name, work));

  /** A staged copy is good for one attempt. Only the question of consent leaves it waiting. */
  const using = <Result>(id: string, work: (candidate: Candidate) => Promise<Result>) =>
    changes.take(async () => {
      const candidate = shelf.require(id);
      let isSpent = true;
      try {
        return await thenSweep(candidate.staged.module, () => work(candidate));
      } catch (error) {
        isSpent = !(error instanceof VyreError && error.code === "needs_yes");
        throw error;
      } finally {
        if (isSpent) await shelf.drop(id).catch(report);
      }
    });

  /** Makes a copy in a scratch folder of its own, and shelves it for the person. */
  const staging = (work: (scratch: string) => Promise<Candidate>) =>
    stagings.take(async () => {
      const scratch = await ledger().paths.newScratch();
      const candidate = await work(scratch).catch(async (error) => {
        await removeTree(scratch);
        throw error;
      });
      shelf.put(candidate);
      changes.take(shelf.prune).catch(report);
      return candidate.staged;
    });

  const turn = (name: string, enabled: boolean) =>
    changing(name, async () => {
      const entry = ledger().entry(name);
      await change(ledger(), name, () => ({ entry: { ...entry, enabled } }));
      return findRow(ledger(), name);
    });

  return {
    open: () =>
      changes.take(async () => {
        if (opened) return;
        const [home, wall] = await Promise.all([openLedger(options), options.wall()]);
        await recover(home);
        for (const name of namesIn(home)) await learnMissingPlans(home, name);
        opened = home;
        await options.host.load(...namesIn(home).map((name) => sourceOf(home, name, wall)));
      }),

    stage: (source, { name, ...how } = {}) =>
      staging(async (scratch) => {
        const grants = name !== undefined && ledger().entry(name).server;
        if (!grants) return stage(ledger(), scratch, source, { name, ...how });
        return (await servers()).stageServerUpdate(ledger(), scratch, { name, source, ...how }, grants);
      }),
    stageServer: (request) => staging(async (scratch) => (await servers()).stageServer(ledger(), scratch, request)),
    signIn: async (name, options) => (await import("./servers/remote.js")).signIn(ledger(), name, options),
    signOut: (name) => signInsOf(options.vault).forget(name),
    fetchServer: (source, dir) => stagings.take(async () => (await servers()).fetchServer(ledger(), source, dir)),
    offers: () =>
      namesIn(ledger())
        .map((name) => offersOf(ledger(), name))
        .filter(({ hosts, tools }) => hosts.length + tools.length > 0),
    stageOffers: (name, { hosts } = {}) =>
      staging(async (scratch) => {
        // Only a start shows its tools as they are now, and the hosts that it needs in order to start.
        const failure = ledger().entry(name).server && (await options.host.wake(name).then(() => undefined, toFailure));
        const candidate = await (await servers()).stageOffers(ledger(), scratch, name, hosts);
        if (failure) candidate.staged.warnings.push(failure.message);
        return candidate;
      }),
    staged: (id) => shelf.find(id)?.staged,
    discard: (id) => changes.take(() => shelf.drop(id)),
    install: (id) =>
      using(id, async (candidate) => {
        await install(ledger(), candidate);
        const { module, version, card } = candidate.staged;
        return { module, version, card };
      }),
    update: (id, { consent = false } = {}) => using(id, (candidate) => update(ledger(), candidate, consent)),
    rollback: (name, how = {}) => changing(name, () => rollback(ledger(), name, how)),
    enable: (name) => turn(name, true),
    disable: (name) => turn(name, false),
    remove: (name, { data = false } = {}) => changing(name, () => remove(ledger(), name, data)),

    list: () => listRows(ledger()),
    show: (name) => showModule(ledger(), name),
    get: (name) => (ledger().lock.modules.has(name) ? ledger().installed(name) : undefined),
    all: () => namesIn(ledger()).map(ledger().installed),

    onKeepsTimer(name, keepsTimer) {
      const hash = opened?.lock.modules.get(name)?.hash ?? "";
      const release = opened?.releases.get(hash);
      try {
        if (release) opened?.releases.put(hash, { ...release, keepsTimer });
      } catch (error) {
        report(error);
      }
    },
    checkData: (name) => ledger().databases.check(name),
    paused: changes.take,
    async close() {
      await stagings.close();
      await changes.close();
      await shelf.clear().catch(report);
    },
  };
}
