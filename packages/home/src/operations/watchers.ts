import type { Parts } from "../parts.js";
import { NAME, shape } from "./fields.js";
import { manifestOf, notFound } from "./lookup.js";
import { aboutModule, operation } from "./operation.js";

const WATCHER = shape({ module: NAME, id: NAME });

function presets({ modules, services }: Parts) {
  const on = new Set(services.watchers.list().map(({ module, id }) => `${module}/${id}`));
  return modules
    .all()
    .flatMap(({ manifest: { name: module }, watchers }) =>
      watchers.map((preset) => ({ ...preset, module, on: on.has(`${module}/${preset.id}`) })),
    );
}

function turn(parts: Parts, { module, id }: { module: string; id: string }, on: boolean) {
  const preset = presets(parts).find((each) => each.module === module && each.id === id);
  if (!preset) throw notFound("watcher", `${module}/${id}`, "watchers list");
  if (on) parts.services.watchers.on(module, preset);
  else parts.services.watchers.off(module, id);
  return { watcher: { ...preset, on } };
}

export const watchers = {
  "watchers.list": operation({
    input: shape({}, { module: NAME }),
    presence: "reads",
    run(parts, { module }) {
      if (module) manifestOf(parts, module);
      return { watchers: presets(parts).filter((each) => !module || each.module === module) };
    },
  }),
  "watchers.on": operation({
    input: WATCHER,
    run: (parts, named) => turn(parts, named, true),
    subject: aboutModule,
  }),
  "watchers.off": operation({
    input: WATCHER,
    run: (parts, named) => turn(parts, named, false),
    subject: aboutModule,
  }),
};
