import { docsUrl } from "./docs-url.js";
import { TabletteError } from "./errors.js";
import { openPreferences, type RegistryStorage } from "./preferences.js";
import type { Mode, ModuleContext, ModuleId, ModuleRuntime, ModuleTools, StudioModule } from "./types.js";

/** The options of {@link createRegistry}. */
export interface RegistryOptions {
  /** Where switches and settings are kept, such as `localStorage`. By default they last as long as the registry. */
  storage?: RegistryStorage;
  /** What site paths in `docs` resolve against. */
  docsBase?: string;
}

/** A host's modules. One counts in a mode when it is enabled and lists that mode. */
export interface Registry {
  readonly modules: readonly StudioModule[];
  /** The person's switches, over each module's `defaultEnabled`. */
  enabled(): Set<ModuleId>;
  setEnabled(id: ModuleId, on: boolean): void;
  /** What the person has set, without defaults. */
  settingsFor(id: ModuleId): Record<string, unknown>;
  /** Stores a declared setting, or clears it when the value is `undefined`. */
  setSetting(id: ModuleId, key: string, value: string | number | boolean | undefined): void;
  /** Calls the listener after a switch or a setting changes. Returns its undo. */
  subscribe(listener: () => void): () => void;
  /** The modules that count. */
  active(mode: Mode, runtime?: Partial<ModuleRuntime>): StudioModule[];
  /** Fresh tools for one request. It throws `tool_prefix` or `duplicate_tool`. */
  tools(mode: Mode, runtime?: Partial<ModuleRuntime>): ModuleTools;
  /** The trimmed prompts that are not empty, joined by a blank line. */
  prompt(mode: Mode, runtime?: Partial<ModuleRuntime>): string;
  /** Each credit line once, in module order. */
  credits(mode: Mode, runtime?: Partial<ModuleRuntime>): string[];
  /** The context that a module's `createTools` receives. What `runtime` leaves out comes from the registry. */
  context(id: ModuleId, mode: Mode, runtime?: Partial<ModuleRuntime>): ModuleContext;
  docsUrl(id: ModuleId): string | undefined;
}

/**
 * Composes modules into the tools, prompt and credits of each mode.
 *
 * @throws `duplicate_id`
 * @example
 * const registry = createRegistry(GENERATED_MODULES, { storage: localStorage });
 * const tools = registry.tools("sketch", { workspace });
 */
export function createRegistry(list: readonly StudioModule[], options: RegistryOptions = {}): Registry {
  const modules = [...list];
  const byId = new Map<ModuleId, StudioModule>();
  for (const module of modules) {
    if (byId.has(module.id)) throw new TabletteError("duplicate_id", `two modules are "${module.id}". Remove one`);
    byId.set(module.id, module);
  }
  const preferences = openPreferences(options.storage);
  const listeners = new Set<() => void>();

  function find(id: ModuleId): StudioModule {
    const module = byId.get(id);
    if (module) return module;
    throw new TabletteError("not_found", `there is no module "${id}". Use one of: ${[...byId.keys()].join(", ")}`);
  }

  function changed(): void {
    for (const listener of [...listeners]) listener();
  }

  const registry: Registry = {
    modules,
    enabled() {
      const switches = preferences.switches();
      const isOn = ({ id, defaultEnabled }: StudioModule) =>
        typeof switches[id] === "boolean" ? switches[id] : defaultEnabled;
      return new Set(modules.filter(isOn).map(({ id }) => id));
    },
    setEnabled(id, on) {
      preferences.setSwitch(find(id).id, on);
      changed();
    },
    settingsFor: (id) => preferences.settings(find(id).id),
    setSetting(id, key, value) {
      const spec = find(id).settings?.find((setting) => setting.key === key);
      if (!spec) throw new TabletteError("not_found", `${id} has no setting "${key}". Declare it under settings`);
      const fits = typeof value === spec.type && (typeof value !== "number" || Number.isFinite(value));
      if (value !== undefined && !fits) throw new TabletteError("bad_input", `${id}.${key} must be a ${spec.type}`);
      preferences.setSetting(id, key, value);
      changed();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    active(mode, { enabled = registry.enabled() } = {}) {
      return modules.filter((module) => enabled.has(module.id) && module.modes.includes(mode));
    },
    tools(mode, runtime) {
      const tools: ModuleTools = {};
      for (const module of registry.active(mode, runtime)) {
        for (const [name, tool] of Object.entries(module.createTools(registry.context(module.id, mode, runtime)))) {
          if (!name.startsWith(`${module.id}_`)) {
            throw new TabletteError("tool_prefix", `tool "${name}" must start with "${module.id}_". Rename it`);
          }
          if (Object.hasOwn(tools, name)) {
            throw new TabletteError("duplicate_tool", `${module.id} offers a duplicate tool "${name}". Rename it`);
          }
          tools[name] = tool;
        }
      }
      return tools;
    },
    prompt(mode, runtime) {
      const sections = registry.active(mode, runtime).map((module) => module.prompt.trim());
      return sections.filter(Boolean).join("\n\n");
    },
    credits: (mode, runtime) => [...new Set(registry.active(mode, runtime).flatMap((module) => module.attribution))],
    context(id, mode, runtime = {}) {
      const { settingsFor = registry.settingsFor, enabled = registry.enabled() } = runtime;
      return {
        mode,
        settings: settingsFor(find(id).id),
        enabled: new Set(enabled),
        credits: registry.credits(mode, { enabled }),
        trace: runtime.trace ?? (() => {}),
        now: runtime.now ?? (() => performance.now()),
        // A browser's fetch throws when it is called as a method of anything but the window.
        fetch: (input, init) => (runtime.fetch ?? fetch)(input, init),
        markRun: runtime.markRun,
        workspace: runtime.workspace,
        runApp: runtime.runApp,
        setMode: runtime.setMode,
      };
    },
    docsUrl: (id) => docsUrl(find(id).docs, options.docsBase),
  };
  return registry;
}
