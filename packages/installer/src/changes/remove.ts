import { requirements } from "@vyre/manifest";
import { exists } from "../home/disk.js";
import type { Ledger } from "../home/ledger.js";
import { isModuleName } from "../home/lock.js";
import type { Removed } from "../installer-type.js";
import { othersThan } from "../staging/neighbours.js";
import { change } from "./change.js";

export async function remove(ledger: Ledger, name: string, data: boolean): Promise<Removed> {
  const folder = ledger.paths.data(name);
  const isLeftOver = data && isModuleName(name) && (await exists(folder));
  if (!isLeftOver && !ledger.lock.unfinished.has(name)) ledger.entry(name);

  await change(ledger, name, () => ({ step: { do: "remove", data } }));
  const dependents = othersThan(ledger, name)
    .filter((other) => requirements(other).some(([required]) => required === name))
    .map((other) => other.name);
  return { module: name, ...((await exists(folder)) && { dataKept: folder }), dependents };
}
