import { dirname } from "node:path";
import { type Failure, toFailure, VyreError } from "@vyre/contract";
import { inWords } from "../card/widened.js";
import { syncPath } from "../home/disk.js";
import { newId } from "../home/layout.js";
import type { Ledger } from "../home/ledger.js";
import type { Entry } from "../home/lock.js";
import type { Changed } from "../installer-type.js";
import type { Candidate } from "../staging/shelf.js";
import { copyData } from "../tree/copy-data.js";
import { syncTree } from "../tree/entries.js";
import { change } from "./change.js";
import { place, recheck } from "./install.js";
import { restoring } from "./rollback.js";
import { tryOnData } from "./trial.js";

async function takeSnapshot({ paths }: Ledger, name: string, id: string): Promise<void> {
  const folder = paths.snapshots(name, id);
  await copyData(paths.data(name), folder);
  await syncTree(folder);
  await Promise.all([dirname(folder), paths.snapshots()].map(syncPath));
}

/** The trial had the outside faked. This is the start that migrates the real data, if the module may run at all. */
async function startForReal({ host }: Ledger, name: string): Promise<Failure | undefined> {
  const failure = await host.wake(name).then(() => undefined, toFailure);
  // Once it has started it may have answered calls, and taking the update back would undo them.
  return failure?.code === "start_failed" || failure?.code === "damaged" ? failure : undefined;
}

export async function update(ledger: Ledger, candidate: Candidate, consent: boolean): Promise<Changed> {
  const { staged, dir, pin, replaces } = candidate;
  const { module: name, version, widened } = staged;
  const old = ledger.entry(name);
  if (old.hash !== replaces?.hash || old.trusted !== replaces.trusted)
    throw new VyreError("stale", `${name} changed since this card was made. Run again: vyre module update ${name}`);
  if (widened.length > 0 && !consent)
    throw new VyreError("needs_yes", `${name} ${version} may do more: ${inWords(widened)}. Agree with --yes`);
  await recheck(ledger, candidate);

  const { enabled, previous, ...oldPin } = old;
  const isNewCode = pin.hash !== old.hash;
  const snapshot = newId();
  const entry: Entry = isNewCode
    ? { ...pin, installedAt: ledger.now(), enabled, previous: { ...oldPin, snapshot } }
    : { ...pin, installedAt: old.installedAt, enabled, previous };
  const failed = ({ message }: Failure) =>
    new VyreError(
      "update_failed",
      `${message.replace(/\.$/, "")}. ${name} ${old.version} stays, on its data as it was`,
    );

  await change(ledger, name, async () => {
    const failure = isNewCode && (await tryOnData(ledger, name, dir, pin));
    if (failure) throw failed(failure);
    if (isNewCode) await takeSnapshot(ledger, name, snapshot);
    await place(ledger, candidate);
    return { entry };
  });

  // A server may rightly not start yet, for want of a key or one more host.
  const failure = isNewCode && !pin.server && (await startForReal(ledger, name));
  if (failure) {
    await change(ledger, name, () => ({ entry: old, step: restoring(ledger, version, snapshot) }));
    throw failed(failure);
  }
  return { module: name, version, from: old.version, widened };
}
