import { boundedJson, type Caller, coversEvent, type ToolRecord, toFailure } from "@vyre/contract";
import { toolEntries } from "@vyre/manifest";
import type { SettingChange } from "@vyre/services";
import type { Core } from "../core.js";
import type { ModuleSource } from "../options.js";
import { type Enter, lazyValidator, type Tool } from "../tool.js";
import { type Copy, seconds } from "./boot.js";
import { createDeliveries, type Deliveries } from "./deliveries.js";
import { createResident, type Resident } from "./resident.js";
import { createWarden, type Warden } from "./warden.js";

/** After a call times out, a module has this long to show that it is not spinning. */
const PROBE_MS = 1_000;

/** Why a module may not run. */
export interface Block {
  state: "off" | "failed" | "invalid";
  reason: string;
}

/** A module in a host: its tools, and the parts that run it. */
export interface Loaded {
  readonly source: ModuleSource;
  readonly tools: ReadonlyMap<string, Tool>;
  readonly resident: Resident;
  readonly warden: Warden;
  readonly deliveries: Deliveries;
  /** Set by the roster, which knows the roles and the other modules. */
  block: Block | undefined;
  /** Starts it if it stays up or is owed events. */
  resume(): void;
  hear(eventType: string): void;
  applySetting(change: SettingChange): void;
  retire(graceMs: number): Promise<void>;
}

interface Hooks {
  wakeRequired(): Promise<unknown> | undefined;
  onToolsChanged(): void;
}

export function loadModule(core: Core, source: ModuleSource, hooks: Hooks): Loaded {
  const { manifest } = source;
  const { name } = manifest;
  const { callMs } = core.timing;
  const declared = toolEntries(manifest);
  const tools = new Map<string, Tool>();

  const resident = createResident(core, source, {
    beforeStart: hooks.wakeRequired,
    onTool(record) {
      // What was recorded at install stands, so a module cannot describe itself differently later.
      if (source.tools) return;
      addTool(record);
      hooks.onToolsChanged();
    },
    onStarted: (report) => warden.started(report),
    onFailed: () => warden.revive(),
  });
  const warden = createWarden(core, source, resident, () => !loaded.block);
  const deliveries = createDeliveries(core, name, resident, () => !loaded.block);

  function addTool(record: ToolRecord): void {
    const entry = declared.find((tool) => tool.name === record.name);
    if (!entry) return;
    const limit = { ms: callMs, late: `${record.name} did not answer within the limit of ${seconds(callMs)}` };

    const entrance =
      ({ session, earn }: Copy): Enter =>
      async (input, meta, run) => {
        earn();
        warden.used();
        core.services.usage.count(name);
        const request = session.request({ do: "run", tool: record.name, input, meta }, limit, run);
        const { value = null, error } = await request.catch(async (thrown) => {
          if (toFailure(thrown).code === "timeout") await warden.probe(PROBE_MS);
          throw thrown;
        });
        resident.backoff.succeeded();
        try {
          boundedJson(error ?? value, `the result of ${record.name}`);
        } catch (thrown) {
          return { error: toFailure(thrown) };
        }
        return core.vault.scrub(error ? { error } : { data: value });
      };

    tools.set(record.name, {
      info: { ...record, ...entry, module: name },
      validate: lazyValidator(record.input),
      source,
      ready(caller?: Caller) {
        // A module reaches its own tools from `start` and `stop` too, where waiting for itself would never end.
        const isOwn = caller?.who === "module" && caller.name === name;
        return resident.copy && (resident.awake || isOwn) ? entrance(resident.copy) : resident.wake().then(entrance);
      },
    });
  }
  for (const record of source.tools ?? []) addTool(record);

  const loaded: Loaded = {
    source,
    tools,
    resident,
    warden,
    deliveries,
    block: undefined,
    resume() {
      warden.revive();
      if (manifest.watches?.on?.length) deliveries.nudge();
    },
    hear(type) {
      if (loaded.block || !manifest.watches?.on?.some((pattern) => coversEvent(pattern, type))) return;
      warden.used();
      deliveries.nudge();
    },
    applySetting({ key, value }) {
      const entry = manifest.settings?.find((setting) => setting.key === key);
      if (!entry || !resident.copy) return;
      if (entry.apply === "restart") void resident.sleep(callMs).then(warden.revive, warden.revive);
      else resident.copy.session.link.send({ do: "setting", key, value });
    },
    retire(graceMs) {
      warden.close();
      deliveries.close();
      return resident.retire(graceMs);
    },
  };
  return loaded;
}
