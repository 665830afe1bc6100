import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { type SandboxOptions, spawnSandbox } from "@vyre/sandbox";
import type { Driver } from "./driver.js";
import { ctxDriver } from "./links/ctx-driver.js";
import { asEsModule } from "./links/es-module.js";

/**
 * Runs a module in a process of its own, behind `wall` and Node's permission model.
 * A wall of kind `none` gives only the permission model, so pass one only for a module that the person trusts.
 */
export function sandboxed({ wall, limits }: Pick<SandboxOptions, "wall" | "limits">): Driver {
  const entry = fileURLToPath(new URL("../dist/runner/runner.cjs", import.meta.url));
  return ctxDriver((folders, end) => {
    const { dir, discard } = asEsModule(folders.dir);
    try {
      const sandbox = spawnSandbox({ wall, limits, entry, read: [dirname(entry), dir], write: folders.data, ...end });
      void sandbox.exited.then(discard);
      return {
        dir,
        get pid() {
          return sandbox.pid;
        },
        exited: sandbox.exited,
        starvedMs: sandbox.starvedMs,
        send: sandbox.send,
        kill: sandbox.kill,
      };
    } catch (error) {
      discard();
      throw error;
    }
  });
}
