import type { Installer } from "@vyre/installer";
import type { Services } from "@vyre/services";
import type { Core } from "../core.js";
import { NAME, shape } from "./fields.js";
import { manifestOf, notFound } from "./lookup.js";
import { aboutModule, operation, reading } from "./operation.js";

const WATCHER = shape({ module: NAME, id: NAME });

function presets(modules: Installer, services: Services) {
  const on = new Set(services.watchers.list().map(({ module, id }) => `${module}/${id}`));
  return modules
    .all()
    .flatMap(({ manifest: { name: module }, watchers }) =>
      watchers.map((preset) => ({ ...preset, module, on: on.has(`${module}/${preset.id}`) })),
    );
}

function turn(modules: Installer, services: Services, { module, id }: { module: string; id: string }, on: boolean) {
  const preset = presets(modules, services).find((each) => each.module === module && each.id === id);
  if (!preset) throw notFound("watcher", `${module}/${id}`);
  if (on) services.watchers.on(module, preset);
  else services.watchers.off(module, id);
  return { watcher: { ...preset, on } };
}

/** Turning modules' watcher presets on and off. */
export const watcherOperations = ({ modules, services }: Pick<Core, "modules" | "services">) => ({
  "watchers.list": reading(shape({}, { module: NAME }), ({ module }) => {
    if (module) manifestOf(modules, module);
    return { watchers: presets(modules, services).filter((each) => !module || each.module === module) };
  }),
  "watchers.on": operation({
    input: WATCHER,
    run: (named) => turn(modules, services, named, true),
    subject: aboutModule,
  }),
  "watchers.off": operation({
    input: WATCHER,
    run: (named) => turn(modules, services, named, false),
    subject: aboutModule,
  }),
});
