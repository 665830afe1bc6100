import { existsSync } from "node:fs";
import { join } from "node:path";
import { CONTENTS, readBackup } from "@vyre/backup";
import { VyreError, visible } from "@vyre/contract";
import type { Ask } from "@vyre/gate";
import { type Core, openCore } from "../core.js";
import { damageIn, HOME_FORMAT } from "../folder/format.js";
import type { HomeOptions } from "../options.js";
import { keepAccess } from "./access.js";
import type { Archive } from "./backup.js";
import { restoreKey } from "./key.js";

/** What a restore did. */
export interface Restored {
  file: string;
  /** When the backup was taken. */
  at: number;
  /** The folder that now has what the home held before. */
  replaced: string;
  /** The holds that were waiting in the backup. They may have been approved since, so they are rejected. */
  rejectedHolds: string[];
  /** The asks in the backup. They may have been spent or revoked since, so they are gone. */
  revokedAsks: Ask[];
  /** The routes, such as `mcp` or `hook:bakery.paid`, whose tokens were revoked since, and so stay revoked. */
  revokedTokens: string[];
  /** What to set again, because the vault's key is neither in the backup nor on this machine. */
  missingKeys: string[];
}

/** Unpacks and checks a backup. The function that it answers swaps it in, once the `live` home is closed. */
export async function stageRestore(
  home: string,
  { file, passphrase }: Archive,
  options: HomeOptions,
  live: Pick<Core, "gate" | "state" | "records" | "vault">,
): Promise<() => Restored> {
  const { prepared, commit } = await readBackup(home, file, async (copy, label) => {
    if (label.home > HOME_FORMAT) {
      throw new VyreError(
        "newer_format",
        `${visible(file)} was written by a newer Vyre. Update Vyre. Nothing was changed`,
      );
    }
    const missing = CONTENTS.databases.find((name) => !existsSync(join(copy, name)));
    if (missing) throw new VyreError("damaged", `it has no ${missing}`);
    // Whatever would stop the copy from opening as a home stops the restore first.
    const core = await openCore(copy, options, { inert: true });
    const { state, activity, gate, close } = core;
    try {
      if (damageIn(state) || damageIn(activity)) throw new VyreError("damaged", "a database fails SQLite's check");
      const { holds, asks } = gate.afterRestore(...live.gate.lastIds());
      const missingKeys = await restoreKey(home, core, label.key, passphrase);
      core.sealSecrets();
      const revokedTokens = keepAccess(home, live, core);
      return { at: label.at, rejectedHolds: holds, revokedAsks: asks, revokedTokens, missingKeys };
    } finally {
      await close();
    }
  });
  return () => ({ file, ...prepared, replaced: commit() });
}
