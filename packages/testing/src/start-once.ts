import type { ToolRecord } from "@vyre/contract";
import { sandboxed } from "@vyre/host";
import type { Wall } from "@vyre/sandbox";
import { pathOf } from "./folders.js";
import { loadableManifest } from "./loadable.js";
import { openRig, type RigOptions, rethrowCause } from "./rig.js";
import { requireWall } from "./wall.js";

/** The options of {@link startOnce}. */
export interface StartOnceOptions extends Pick<RigOptions, "settings" | "timing"> {
  /** The module's data folder. It is changed in place, so nothing else may have it open. */
  data: string;
  /** @defaultValue what `probeWall` finds, and `no_wall` is thrown if that is none */
  wall?: Wall;
}

/**
 * Starts a module in the sandbox over a data folder, with every edge faked, and stops it. No tool is called.
 * This is how an update's migrations run before its code takes any call.
 *
 * @throws what `start` threw, such as `migration_changed`, or what `stop` threw.
 */
export async function startOnce(
  folder: string | URL,
  { data, wall, ...options }: StartOnceOptions,
): Promise<{ tools: ToolRecord[]; keepsTimer: boolean }> {
  const dir = pathOf(folder);
  const { manifest } = loadableManifest(dir);
  const launch = sandboxed({ wall: await requireWall(wall), trusted: wall !== undefined });
  const rig = openRig(manifest, options);
  try {
    await rig.host.load({ manifest, dir, data, launch }).catch(rethrowCause);
    const { timers } = await rig.host.wake(manifest.name);
    await rig.host.sleep(manifest.name);
    return { tools: rig.tools(), keepsTimer: timers.length > 0 };
  } finally {
    await rig.close();
  }
}
