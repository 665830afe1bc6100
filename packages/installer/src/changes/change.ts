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
  if (troubles.length > 0) throw troubles[0];
}
