import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { VyreError } from "@vyre/contract";
import { type SandboxOptions, spawnSandbox } from "@vyre/sandbox";
import type { Driver } from "./driver.js";
import { ctxDriver } from "./links/ctx-driver.js";
import { asEsModule } from "./links/es-module.js";

/** The options of {@link sandboxed}. */
export interface SandboxedOptions extends Pick<SandboxOptions, "wall" | "limits"> {
  /** Accepts a wall of kind `none`. Only Node's permission model then holds the module, and it can reach the network. */
  trusted?: boolean;
}

/**
 * Runs a module in a process of its own, behind `wall` and Node's permission model.
 *
 * @throws `no_wall` when `wall` is not a working one, unless the module is `trusted`.
 */
export function sandboxed({ wall, limits, trusted }: SandboxedOptions): Driver {
  if (!wall?.kind) throw new VyreError("no_wall", "sandboxed() was given no wall. Pass { wall: await probeWall() }");
  if (wall.kind === "none" && !trusted) {
    const { reason = "none was given", fix = "Pass { wall: await probeWall() }" } = wall;
    const otherwise = "Or, only for code that you would run directly, pass trusted: true";
    throw new VyreError("no_wall", `there is no wall to run the module behind: ${reason}. ${fix}. ${otherwise}`);
  }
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
