import Module from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Approvals } from "../approvals/approvals.js";
import { describeThrown } from "../failure.js";
import type { Context } from "../kernel/context.js";
import { Loader } from "../kernel/loader.js";
import { checkConfig, type Row } from "../kernel/rows.js";
import type { Plugin } from "../kernel/service.js";
import { AllowListFloor } from "../policy/allow-list.js";
import { Sessions } from "../sessions/sessions.js";
import { Registry } from "../tools/registry.js";
import type { Requirement } from "./formats.js";
import { compose, type ProfileOptions } from "./profile.js";
import { fillTags } from "./tags.js";
import { badFile } from "./yaml-file.js";

/** What it takes to turn a profile into rows. */
export interface BootOptions extends ProfileOptions {
  /** Plugins that rows may name, by name. */
  plugins?: Readonly<Record<string, Plugin>>;
  /** What `!env` reads, or `false` to refuse that tag. @defaultValue `process.env` */
  env?: Readonly<Record<string, string | undefined>> | false;
}

type Composed = ReturnType<typeof compose>;

/** Several modules may export one name. That is a problem only for a row that uses it. */
type Catalog = Map<string, Set<Plugin>>;

const isPlugin = (value: unknown): value is Plugin =>
  typeof value === "function" && Array.isArray((value as Partial<Plugin>).inject);

function catalogOf(modules: object[]): Catalog {
  const catalog: Catalog = new Map();
  for (const [name, value] of modules.flatMap((exports) => Object.entries(exports))) {
    if (!isPlugin(value)) continue;
    const key = name === "default" ? value.name : name;
    catalog.set(key, (catalog.get(key) ?? new Set<Plugin>()).add(value));
  }
  return catalog;
}

async function load({ specifier, file, source }: Requirement): Promise<object> {
  try {
    return await import(pathToFileURL(Module.createRequire(resolve(file)).resolve(specifier)).href);
  } catch (error) {
    throw badFile(source, `cannot load ${specifier}: ${describeThrown(error).split("\n")[0]}`);
  }
}

function toRows({ rows, settings }: Composed, catalog: Catalog, { env = process.env }: BootOptions): Row[] {
  return rows
    .filter(({ disabled }) => !disabled.value)
    .map(({ id, plugin: named, config }) => {
      const [plugin, rival] = catalog.get(named.value) ?? [];
      if (!plugin)
        throw badFile(named.source, `unknown plugin ${named.value} (known: ${[...catalog.keys()].join(", ")})`);
      if (rival) throw badFile(named.source, `two modules export a plugin named ${named.value}. Rename one`);
      const row = { id, plugin, config: fillTags(config.value, { env, settings }) as object, source: config.source };
      checkConfig(row);
      return row;
    });
}

/**
 * A profile's enabled rows, with tags filled and configs checked. It never loads code: only `plugins` can be named,
 * and a profile or bundle that asks for a module is refused.
 */
export function profileRows(options: BootOptions): Row[] {
  const composed = compose(options);
  const [wanted] = composed.requires;
  if (wanted) throw badFile(wanted.source, `this profile may not load code, so remove ${wanted.specifier}`);
  return toRows(composed, catalogOf([options.plugins ?? {}]), options);
}

/**
 * Imports the modules that a profile and its bundles ask for, and mounts its rows on `ctx` or on a new context.
 *
 * @example
 * await using loader = await bootProfile({ home, name: "headless" });
 * const tools = loader.ctx.get("tools");
 */
export async function bootProfile(options: BootOptions & { ctx?: Context }): Promise<Loader> {
  const composed = compose(options);
  const modules: object[] = [{ Sessions, Registry, AllowListFloor, Approvals, ...options.plugins }];
  for (const requirement of composed.requires) modules.push(await load(requirement));
  const loader = new Loader(options.ctx).layer(toRows(composed, catalogOf(modules), options));
  await loader.boot();
  return loader;
}
