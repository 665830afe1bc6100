import { type ModuleStatus, VyreError, visible } from "@vyre/contract";
import { requirements } from "@vyre/manifest";
import { ownSettings } from "@vyre/services";
import type { Core } from "../core.js";
import type { HostOptions, ModuleSource } from "../options.js";
import { delay } from "../real-time.js";
import { findBlocks } from "./blocks.js";
import { type Loaded, loadModule } from "./loaded.js";

/** A module's row, with what only the embedding program may see. */
export interface ModuleInfo extends ModuleStatus {
  /** Why it is not `running`. */
  reason?: string;
  /** Whether an instance runs now. A sleeping module is still `running`. */
  awake: boolean;
  /** It keeps a timer or says `x-keep-awake`, so it never sleeps. */
  staysUp: boolean;
  pid?: number;
}

/** The modules of one host, and which of them may run. */
export type Roster = ReturnType<typeof createRoster>;

function describe(core: Pick<Core, "services">, { source, supervisor, watchdog, block }: Loaded): ModuleInfo {
  const { name, version } = source.manifest;
  const { failure, awake, instance } = supervisor;
  const down =
    block ??
    (failure && ({ state: failure.code === "invalid" ? "invalid" : "failed", reason: failure.message } as const));
  const pid = instance?.pid;
  const use = core.services.usage.of(name);
  return {
    name,
    version,
    state: "running",
    ...down,
    use,
    awake,
    staysUp: !block && watchdog.staysUp,
    ...(pid && { pid }),
  };
}

export function createRoster(core: Core, options: HostOptions, onToolsChanged: () => void) {
  const { events, settings } = core.services;
  const modules = new Map<string, Loaded>();
  /** Put since the last review, so not yet given their timers and the events that they are owed. */
  const fresh = new Set<Loaded>();

  function wakeRequired({ manifest }: ModuleSource): Promise<unknown> | undefined {
    const waking = requirements(manifest).flatMap(([name]) => modules.get(name)?.supervisor.wake() ?? []);
    return waking.length > 0 ? Promise.all(waking) : undefined;
  }

  return {
    modules,
    /** @throws `not_found`, or `not_running` with the reason. */
    running(name: string): Loaded {
      const loaded = modules.get(name);
      if (!loaded)
        throw new VyreError("not_found", `there is no module ${visible(name)}. List them with: vyre module list`);
      if (loaded.block) throw new VyreError("not_running", `${name} is not running: ${loaded.block.reason}`);
      return loaded;
    },
    /** Puts a module in the place of any retired one of that name. With no source, only removes it. */
    put(name: string, source?: ModuleSource): void {
      modules.delete(name);
      if (!source) return;
      const watched = source.manifest.watches?.on ?? [];
      // What happens while a module is turned off is not saved up for it.
      if (watched.length > 0 && source.blocked?.state !== "off") events.cursors.follow(name, watched);
      else events.cursors.unfollow(name);
      const loaded = loadModule(core, source, { wakeRequired: () => wakeRequired(source), onToolsChanged });
      modules.set(name, loaded);
      fresh.add(loaded);
    },
    /** Decides again which modules may run, stopping and starting to match. */
    review(): void {
      const roles = options.roles ?? (settings.get(ownSettings()["modules.roles"]) as string[]);
      const sources = new Map([...modules].map(([name, { source }]) => [name, source]));
      const blocks = findBlocks(sources, roles, options.peers ?? []);
      for (const [name, loaded] of modules) {
        const wasIdle = fresh.has(loaded) || loaded.block !== undefined;
        loaded.block = blocks.get(name);
        if (loaded.block) void loaded.supervisor.sleep(core.timing.callMs).catch(() => {});
        else if (wasIdle) loaded.resume();
      }
      fresh.clear();
      onToolsChanged();
    },
    async settled(): Promise<void> {
      // A module that cannot start keeps its events, and is not waited for.
      const isBusy = ({ deliveries, supervisor }: Loaded): boolean => deliveries.running && !supervisor.failure;
      do await delay(1);
      while ([...modules.values()].some(isBusy));
    },
    infos: (): ModuleInfo[] =>
      [...modules.values()].map((loaded) => describe(core, loaded)).sort((a, b) => (a.name < b.name ? -1 : 1)),
  };
}
