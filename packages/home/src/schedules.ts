import type { ScheduleEntry } from "@vyre/contract";
import type { Host } from "@vyre/host";
import type { Installer } from "@vyre/installer";

/** The schedules of the modules that may run. One that failed to start keeps its own, and is tried again by them. */
export function schedulesIn(host: Host, modules: Installer): ScheduleEntry[] {
  return host
    .modules()
    .filter(({ state }) => state !== "off" && state !== "invalid")
    .flatMap(({ name }) => modules.get(name)?.manifest.does?.schedules ?? []);
}
