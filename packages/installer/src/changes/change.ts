import { toFailure, VyreError, visible } from "@vyre/contract";
import { exists } from "../home/disk.js";
import type { Decision, Ledger } from "../home/ledger.js";
import { learnMissingPlans } from "../home/plans.js";
import { finish, refreshWatchers } from "../home/recovery.js";
import { sourceOf } from "../launch.js";
import { rebindKeys } from "../servers/grants.js";

/**
 * Every change goes this way. The module is stopped, `prepare` adds files without touching those in use, the lock is
 * replaced, and the host loads what the lock says. If `prepare` throws, the module carries on as it was.
 */
export async function change(ledger: Ledger, name: string, prepare: () => Decision | Promise<Decision>): Promise<void> {
  const wall = await ledger.wall();
  const troubles: unknown[] = [];
  await ledger.host.replace(name, async () => {
    await finish(ledger, name);
    const decision = await prepare();
    rebindKeys(ledger, name, ledger.lock.modules.get(name)?.server, decision.entry?.server);
    await ledger.commit(name, decision);
    // It is decided now, so the host must follow the lock whatever else fails.
    try {
      await finish(ledger, name);
      refreshWatchers(ledger, name);
      await learnMissingPlans(ledger, name);
    } catch (error) {
      troubles.push(error);
    }
    return ledger.lock.modules.has(name) ? sourceOf(ledger, name, wall) : undefined;
  });
  if (troubles.length === 0) return;
  // The trouble's own words would say that nothing was changed.
  const [cause] = troubles;
  const isFull = /^(disk_full|ENOSPC|EDQUOT)$/.test(Object(cause).code);
  const data = (await exists(ledger.paths.data(name))) ? "its data is still there" : "its data is gone";
  const done = ledger.lock.modules.has(name) ? `the change to ${name} is made` : `${name} is removed, and ${data}`;
  const why = isFull ? "no space is left" : visible(toFailure(cause).message);
  const message = `${done}, but Vyre could not finish tidying up (${why}). Once that is mended, its next start finishes it`;
  throw new VyreError(isFull ? "disk_full" : "disk_error", message, { cause });
}
