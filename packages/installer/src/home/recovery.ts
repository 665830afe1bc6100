import { readdir, rmdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { signInsOf } from "../servers/way.js";
import { eachFile, exists, ifMissing, move, removeTree } from "./disk.js";
import { OURS } from "./layout.js";
import type { Ledger } from "./ledger.js";

const namesIn = async (folder: string): Promise<string[]> => (await readdir(folder).catch(ifMissing)) ?? [];

/** Does the rest of a module's decided change, if there is one. The module must not be running. */
export async function finish(ledger: Ledger, name: string): Promise<void> {
  const { paths, gate, vault, services } = ledger;
  const step = ledger.lock.unfinished.get(name);
  if (!step) return;
  const data = paths.data(name);

  if (step.do === "remove") {
    // First, since on a full disk it makes the room that the rest needs.
    if (step.data) await eachFile([data, paths.kept(name)], removeTree);
    gate.removeModule(name);
    vault.removeModule(name);
    signInsOf(vault).forget(name);
    services.removeModule(name, { data: step.data });
    ledger.databases.forget(name);
  } else if (await exists(paths.snapshots(name, step.snapshot))) {
    // The older data may rightly have none. One that was lost stays lost.
    if (ledger.databases.isThere(name)) ledger.databases.forget(name);
    if (await exists(data)) await move(data, paths.kept(name, step.aside));
    await move(paths.snapshots(name, step.snapshot), data);
  }
  await ledger.commit(name, { entry: ledger.lock.modules.get(name) });
}

async function keepOnly(folder: string, kept: (string | undefined)[]): Promise<void> {
  const names = await namesIn(folder);
  const stale = names.filter((name) => OURS.test(name) && !kept.includes(name));
  await eachFile(stale, (name) => removeTree(join(folder, name)));
  if (stale.length === names.length) await rmdir(folder).catch(ifMissing);
}

/** Removes the code, records and snapshots of a module that the lock does not name. */
export async function sweep({ lock, paths, releases }: Ledger, name: string): Promise<void> {
  if (lock.unfinished.has(name)) return;
  const entry = lock.modules.get(name);
  const hashes = [entry, entry?.previous].flatMap((pin) => pin?.hash ?? []);
  const trees = hashes.map((hash) => basename(paths.code(name, hash)));
  releases.keepOnly(name, hashes);
  await keepOnly(paths.modules(name), trees);
  await keepOnly(paths.snapshots(name), [entry?.previous?.snapshot]);
}

/** Watchers that are on take the form that the installed version gives them. */
export function refreshWatchers({ lock, releases, services }: Ledger, name: string): void {
  const release = releases.get(lock.modules.get(name)?.hash ?? "");
  if (release) services.watchers.update(name, release.watchers);
}

/** Brings a home in line with its lock, wherever the last process stopped. One module's trouble spares the rest. */
export async function recover(ledger: Ledger): Promise<void> {
  const { paths, releases, services } = ledger;
  const report = (error: unknown) => ledger.onError?.(error);
  for (const name of ledger.lock.unfinished.keys()) await finish(ledger, name).catch(report);
  for (const name of new Set(services.watchers.list().map(({ module }) => module))) refreshWatchers(ledger, name);
  // A sign-in comes before the card, which the person may never have agreed to.
  const signIns = signInsOf(ledger.vault);
  for (const name of signIns.names()) if (!ledger.lock.modules.has(name)) signIns.forget(name);

  const onDisk = await Promise.all([paths.modules(), paths.snapshots()].map(namesIn));
  await eachFile([...new Set([...onDisk.flat(), ...releases.names()])], (name) => sweep(ledger, name).catch(report));
  await keepOnly(paths.scratch(), []).catch(report);
}
