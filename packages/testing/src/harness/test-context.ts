import { type Manifest, type ModuleContext, VyreError } from "@vyre/contract";
import { inProcess } from "@vyre/host";
import { manifestFindings } from "@vyre/manifest";
import { warningsOf } from "../loadable.js";
import type { Harness, TestContextOptions } from "./handle.js";
import { openHarness } from "./open.js";

/**
 * Gives a live `ctx` for a manifest at once, with no folder and no entry file, to test one part of a module.
 *
 * @throws `unsupported` or `invalid` for the manifest.
 * @example
 * const h = createTestContext({ name: "bakery", version: "0.1.0", watches: { emits: ["bakery.opened"] } });
 * h.ctx.events.emit("bakery.opened");
 */
export function createTestContext(manifest: Manifest, options: TestContextOptions = {}): Harness {
  const warnings = warningsOf(manifestFindings(manifest, { lenient: true }));
  let ctx: ModuleContext | undefined;
  function onContext(given: ModuleContext): void {
    ctx = given;
  }
  const { harness, rig, data } = openHarness(manifest, warnings, options, () => ctx as ModuleContext);
  const launch = inProcess({ module: { start() {} }, onContext });
  // The empty start cannot fail. A module that may not run at all gets no ctx, which is told below.
  rig.host.load({ manifest, dir: harness.home, data, launch }).catch(() => {});
  if (ctx) return harness;

  const reason = rig.host.modules()[0]?.reason ?? `its data folder ${data} cannot be made`;
  void harness.stop();
  throw new VyreError("not_running", `${manifest.name} is not running: ${reason}`);
}
