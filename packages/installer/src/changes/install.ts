import { VyreError } from "@vyre/contract";
import { move, removeTree } from "../home/disk.js";
import type { Ledger } from "../home/ledger.js";
import { refuseConflicts } from "../staging/neighbours.js";
import type { Candidate } from "../staging/shelf.js";
import { refuseInstalled } from "../staging/stage.js";
import { syncTree } from "../tree/entries.js";
import { treeCheck } from "../tree/hash.js";
import { change } from "./change.js";
import { tryOnData } from "./trial.js";

/** Asks again what may have changed while the card was shown. */
export async function recheck(ledger: Ledger, { dir, pin, release }: Candidate): Promise<void> {
  refuseConflicts(ledger, release.manifest);
  if (!(await treeCheck(dir, pin.hash)()))
    throw new VyreError("invalid", "the copy changed after its card was made. Add or update it again");
  await syncTree(dir);
}

/** Puts a candidate's files and record where the lock can name them. */
export async function place({ paths, releases }: Ledger, { dir, pin, release }: Candidate): Promise<void> {
  const target = paths.code(release.manifest.name, pin.hash);
  if (!(await treeCheck(target, pin.hash)())) {
    await removeTree(target);
    await move(dir, target);
  }
  releases.put(pin.hash, release);
}

export async function install(ledger: Ledger, candidate: Candidate): Promise<void> {
  const { staged, dir, pin } = candidate;
  const name = staged.module;
  refuseInstalled(ledger, name);
  if (candidate.replaces) throw new VyreError("stale", `${name} was removed since this card was made. Add it again`);
  await recheck(ledger, candidate);

  await change(ledger, name, async () => {
    const failure = await tryOnData(ledger, name, dir, pin);
    if (failure) {
      const fix = `Add the version that wrote it, or delete it with: vyre module remove ${name} --data`;
      throw new VyreError("conflict", `the data of an earlier ${name} is in the way (${failure.message}). ${fix}`);
    }
    await place(ledger, candidate);
    return { entry: { ...pin, installedAt: ledger.now(), enabled: true } };
  });
}
