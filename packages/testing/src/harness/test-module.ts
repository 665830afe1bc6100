import { type ModuleContext, VyreError } from "@vyre/contract";
import { finding, formatLine } from "@vyre/findings";
import { inProcess, sandboxed } from "@vyre/host";
import { probeWall } from "@vyre/sandbox";
import { pathOf } from "../folders.js";
import { loadableManifest } from "../loadable.js";
import { rethrowCause } from "../rig.js";
import type { Harness, TestModuleOptions } from "./handle.js";
import { openHarness } from "./open.js";

/**
 * Starts the module in a folder on the real host, with recording fakes in place of the outside world.
 *
 * @throws `unsupported` or `invalid` for its manifest, before any of its code is imported; or what `start` threw.
 * @example
 * const h = await testModule(new URL(".", import.meta.url));
 * await h.call("bakery.flour", { kg: 25 }, { who: "agent" }); // { held: "hold-1" }
 * await h.stop();
 */
export async function testModule(folder: string | URL, options: TestModuleOptions = {}): Promise<Harness> {
  const dir = pathOf(folder);
  const { manifest, warnings } = loadableManifest(dir);
  const wall = options.sandbox ? await probeWall() : undefined;
  if (wall?.kind === "none") warnings.push(formatLine(finding("no-wall", { reason: wall.reason ?? "none was found" })));

  let ctx: ModuleContext | undefined;
  function onContext(given: ModuleContext): void {
    ctx = given;
  }
  const { harness, rig, data } = openHarness(manifest, warnings, options, () => {
    if (ctx) return ctx;
    throw new VyreError("denied", "ctx is in the sandbox's process. Use h.call, or leave out { sandbox: true }");
  });
  // A getter that throws must not break printing or spreading the handle.
  if (wall) Object.defineProperty(harness, "ctx", { enumerable: false });

  try {
    await rig.host.load({
      manifest,
      dir,
      data,
      launch: wall ? sandboxed({ wall, trusted: true }) : inProcess({ onContext }),
    });
    await rig.host.wake(manifest.name);
  } catch (thrown) {
    await harness.stop();
    rethrowCause(thrown);
  }
  await rig.settle();
  return harness;
}
