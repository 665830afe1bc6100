import { join } from "node:path";
import { type Failure, toFailure } from "@vyre/contract";
import { exists, removeTree } from "../home/disk.js";
import type { Ledger } from "../home/ledger.js";
import type { Pin } from "../home/lock.js";
import { wallForTrial } from "../launch.js";
import { copyData } from "../tree/copy-data.js";

/**
 * Starts some code on a throwaway copy of a stopped module's data, with the outside world faked, and says why it did
 * not start. So migrations are tried first, and no module's database is ever opened in this process.
 */
export async function tryOnData(
  ledger: Ledger,
  name: string,
  dir: string,
  { trusted, server }: Pick<Pin, "trusted" | "server">,
): Promise<Failure | undefined> {
  // An MCP server has no migrations that Vyre knows of.
  if (server) return undefined;
  const wall = wallForTrial(await ledger.wall(), name, trusted);
  if (!(await exists(ledger.paths.data(name)))) return undefined;
  const { startOnce } = await ledger.harness();
  const scratch = await ledger.paths.newScratch();
  try {
    const data = join(scratch, "data");
    await copyData(ledger.paths.data(name), data);
    return await startOnce(dir, { data, wall }).then(() => undefined, toFailure);
  } finally {
    await removeTree(scratch);
  }
}
