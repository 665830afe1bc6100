import { VyreError } from "@vyre/contract";
import { inWords, whatWidened } from "../card/widened.js";
import { exists } from "../home/disk.js";
import type { Ledger } from "../home/ledger.js";
import type { Step } from "../home/lock.js";
import type { Changed } from "../installer-type.js";
import { refuseConflicts } from "../staging/neighbours.js";
import { treeCheck } from "../tree/hash.js";
import { change } from "./change.js";
import { tryOnData } from "./trial.js";

/** The step that puts a snapshot back, and sets the data of `version` aside under a name that the person can read. */
export function restoring(ledger: Ledger, version: string, snapshot: string): Step & { do: "restore" } {
  const day = new Date(ledger.now()).toISOString().slice(0, 10);
  const aside = `${day}-${version.slice(0, 40).replace(/[^\w.+-]/g, "_")}-${snapshot.slice(0, 8)}`;
  return { do: "restore", snapshot, aside };
}

export async function rollback(
  ledger: Ledger,
  name: string,
  { consent = false, restoreData = false },
): Promise<Changed> {
  const { paths, releases } = ledger;
  const current = ledger.entry(name);
  if (!current.previous) throw new VyreError("not_found", `${name} has no earlier version. Only an update leaves one`);
  const { snapshot, ...pin } = current.previous;
  const [dir, release] = [paths.code(name, pin.hash), releases.get(pin.hash)];
  const lost = (what: string) =>
    new VyreError(
      "invalid",
      `the ${what} of ${name} ${pin.version} is changed or gone. Use: vyre module update ${name} <source>`,
    );
  if (!release || !(await treeCheck(dir, pin.hash)())) throw lost("code");
  refuseConflicts(ledger, release.manifest);

  const widened = whatWidened(
    name,
    { ...current, tools: ledger.installed(name).tools },
    { ...pin, tools: release.tools },
    ledger.isUnwalled,
  );
  const changed: Changed = { module: name, version: pin.version, from: current.version, widened };
  await change(ledger, name, async () => {
    // The store refuses a list of steps that lacks one which has run, so the old code itself tells of a migration.
    const failure = await tryOnData(ledger, name, dir, pin);
    if (failure?.code === "timeout") throw new VyreError("timeout", `${failure.message}. Nothing changed: try again`);
    const step = failure || restoreData ? restoring(ledger, current.version, snapshot) : undefined;
    if (step && !(await exists(paths.snapshots(name, snapshot)))) throw lost("data");

    const when = new Date(current.installedAt).toISOString().slice(0, 16).replace("T", " ");
    const questions = [
      failure && `${name} ${pin.version} does not start on the data as it is now`,
      step && `Going back restores the data of ${when} UTC, and keeps what is newer aside`,
      widened.length > 0 && `${name} ${pin.version} may do more: ${inWords(widened)}`,
    ].filter(Boolean);
    if (questions.length > 0 && !consent) throw new VyreError("needs_yes", questions.join(". "));

    if (step && (await exists(paths.data(name)))) changed.keptAside = paths.kept(name, step.aside);
    return { entry: { ...pin, enabled: current.enabled }, step };
  });
  return changed;
}
