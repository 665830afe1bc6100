import { type Manifest, type ToolInfo, VyreError, visible } from "@vyre/contract";
import type { Parts } from "../parts.js";

/** The refusal for a name that the person got wrong, with the command that lists the right ones. */
export const notFound = (what: string, name: string | number, listing: string): VyreError =>
  new VyreError("not_found", `there is no ${what} ${visible(String(name).slice(0, 200))}. See: vyre ${listing}`);

export const findTool = ({ host }: Parts, name: string): ToolInfo | undefined => host.tool(name);

export function toolNamed(parts: Parts, name: string): ToolInfo {
  const tool = findTool(parts, name);
  if (tool) return tool;
  const down = parts.host.modules().find((module) => name.startsWith(`${module.name}.`) && module.reason);
  if (down) throw new VyreError("no_such_tool", `${down.name} is not running: ${down.reason}`);
  throw new VyreError(
    "no_such_tool",
    `there is no tool ${visible(name.slice(0, 100))}. List the tools with: vyre tools`,
  );
}

export function manifestOf({ modules }: Parts, name: string): Manifest {
  const manifest = modules.get(name)?.manifest;
  if (!manifest) throw notFound("module", name, "module list");
  return manifest;
}

/** The manifests of the modules that may run now. */
export function runningManifests({ host, modules }: Parts): Manifest[] {
  return host.modules().flatMap(({ name, state }) => (state === "running" && modules.get(name)?.manifest) || []);
}
