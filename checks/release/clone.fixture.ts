import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/workspace.js";
import { folder } from "../folder.fixture.js";
import { type Env, sh } from "../shell.fixture.js";

// The rehearsal runs the real publish command. With no way off this machine, no setting can misdirect it.
if (Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ internal }) => !internal))) {
  throw new Error("The rehearsal runs only where loopback is the whole network. Run: npm run test:release");
}

/** A clone of the last commit on a branch `main`, installed from pnpm's store. It shares the build cache. */
export async function scratchClone(extra: Env = {}) {
  const dir = folder();
  const env = { TURBO_CACHE_DIR: join(ROOT, ".turbo/cache"), npm_config_offline: "true", ...extra };
  const run = (script: string, more?: Env) => sh(script, dir, { ...env, ...more });
  await run(`
    git init -q -b main . && git pull -q '${ROOT}' HEAD
    git config user.name alex && git config user.email alex@juniper.example
    pnpm install --frozen-lockfile --offline`);
  return { dir, run };
}
