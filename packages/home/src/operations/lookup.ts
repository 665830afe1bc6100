import { type Manifest, type SettingEntry, type ToolInfo, VyreError, visible } from "@vyre/contract";
import type { Host } from "@vyre/host";
import type { Installer } from "@vyre/installer";
import { ownSettings } from "@vyre/services";

/** The refusal for a name that the person got wrong. */
export const notFound = (what: string, name: string | number): VyreError =>
  new VyreError("not_found", `there is no ${what} ${visible(String(name).slice(0, 200))}`);

/** @throws `no_such_tool`, with the reason when its module is down. */
export function toolNamed(host: Host, name: string): ToolInfo {
  const tool = host.tool(name);
  if (tool) return tool;
  const down = host.modules().find((module) => name.startsWith(`${module.name}.`) && module.reason);
  if (down) throw new VyreError("no_such_tool", `${down.name} is not running: ${down.reason}`);
  throw new VyreError("no_such_tool", `there is no tool ${visible(name.slice(0, 100))}`);
}

/** @throws `not_found` */
export function manifestOf(modules: Installer, name: string): Manifest {
  const manifest = modules.get(name)?.manifest;
  if (!manifest) throw notFound("module", name);
  return manifest;
}

/** Every setting that exists. */
export const everyEntry = (modules: Installer): SettingEntry[] => [
  ...Object.values(ownSettings()),
  ...modules.all().flatMap(({ manifest }) => manifest.settings ?? []),
];

/** The manifests of the modules that may run now. */
export function runningManifests(host: Host, modules: Installer): Manifest[] {
  return host.modules().flatMap(({ name, state }) => (state === "running" && modules.get(name)?.manifest) || []);
}
