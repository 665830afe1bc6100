import { mkdirSync, realpathSync } from "node:fs";
import { type ToolRecord, VyreError } from "@vyre/contract";
import type { Core } from "../core.js";
import type { Exchanges } from "../doors/door.js";
import { openDoor, writes } from "../doors/doors.js";
import { abandon } from "../doors/http.js";
import type { HostSide, Instance } from "../driver.js";
import type { ModuleSource } from "../options.js";
import { sendFor } from "../outside/send.js";
import type { Allowance } from "./allowance.js";

const FLOODED = "it went past the limit on log lines, events and other records";

/** Has a module's driver launch an instance, and puts the doors at its other end. */
export async function launch(
  core: Core,
  source: ModuleSource,
  allowance: Allowance,
  hooks: Pick<HostSide, "register" | "withhold" | "ended">,
): Promise<Instance> {
  const { manifest, dir } = source;
  const registered = new Set<string>();
  const exchanges: Exchanges = new Map();
  mkdirSync(source.data, { recursive: true, mode: 0o700 });

  function register(record: ToolRecord): void {
    if (registered.has(record.name)) {
      throw new VyreError("bad_input", `${record.name} is registered twice. Call ctx.tool once for each tool`);
    }
    registered.add(record.name);
    hooks.register(record);
  }

  const instance: Instance = await source.launch(
    { manifest, dir, data: realpathSync(source.data) },
    {
      timing: core.timing,
      register,
      withhold: hooks.withhold,
      door(call, run, blocking) {
        if (writes(call) && !allowance.take()) {
          instance.kill(FLOODED);
          throw new VyreError("limit", FLOODED);
        }
        const cause = Number.isSafeInteger(call.causedBy) ? call.causedBy : undefined;
        return core.services.events.becauseOf(cause, () =>
          openDoor({ core, source, run, exchanges, register }, call, blocking),
        );
      },
      send: (request, run, first) => sendFor({ core, source, run, first }, request),
      output(line, stream) {
        if (!allowance.take()) return instance.kill(FLOODED);
        core.services.logs.write(manifest.name, stream === "stderr" ? "warn" : "info", line);
      },
      ended(reason) {
        for (const ticket of exchanges.keys()) abandon(exchanges, ticket);
        core.waiters.release(manifest.name);
        hooks.ended(reason);
      },
    },
  );
  return instance;
}
