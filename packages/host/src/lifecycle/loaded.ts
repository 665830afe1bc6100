import { boundedJson, coversEvent, type Result, type ToolRecord, toFailure, VyreError } from "@vyre/contract";
import { toolEntries } from "@vyre/manifest";
import type { SettingChange } from "@vyre/services";
import type { Core } from "../core.js";
import type { Instance } from "../driver.js";
import type { ModuleSource } from "../options.js";
import { seconds, within } from "../real-time.js";
import { type Enter, lazyValidator, type Tool } from "../tool.js";
import { createDeliveries, type Deliveries } from "./deliveries.js";
import { createSupervisor, type Supervisor } from "./supervisor.js";
import { createWatchdog, type Watchdog } from "./watchdog.js";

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
  /** Those of `tools` that have changed since they were recorded. */
  readonly withheld: ReadonlySet<string>;
  readonly supervisor: Supervisor;
  readonly watchdog: Watchdog;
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
  const withheld = new Set(source.withheld);

  const supervisor = createSupervisor(core, source, {
    beforeStart: hooks.wakeRequired,
    onTool(record) {
      // What was recorded at install stands, so a module cannot describe itself differently later.
      if (source.tools) return;
      addTool(record);
      hooks.onToolsChanged();
    },
    onWithheld(names) {
      if (names.length === withheld.size && names.every((tool) => withheld.has(tool))) return;
      withheld.clear();
      for (const tool of names) withheld.add(tool);
      hooks.onToolsChanged();
    },
    onStarted: (report) => watchdog.started(report),
    onFailed: () => watchdog.revive(),
  });
  const watchdog = createWatchdog(core, source, supervisor, () => !loaded.block);
  const deliveries = createDeliveries(core, name, supervisor, () => !loaded.block);

  function addTool(record: ToolRecord): void {
    const entry = declared.find((tool) => tool.name === record.name);
    if (!entry) return;
    const late = `${record.name} did not answer within the limit of ${seconds(callMs)}`;

    const entrance = (instance: Instance): Enter => {
      if (withheld.has(record.name)) {
        const why = `${record.name} has changed since it was added, so it is withheld`;
        throw new VyreError("withheld", `${why}. The person can review it with: vyre mcp allow ${name}`);
      }
      return async (input, meta, run) => {
        supervisor.earn();
        watchdog.used();
        core.services.usage.count(name);
        const limit = { ms: callMs, late, moreMs: () => run.traffic.moreMs(callMs) };
        let result: Result;
        try {
          result = await within(limit, () => instance.call(record.name, input, meta, run));
        } catch (thrown) {
          run.isGivenUp = true;
          run.onGiveUp?.();
          if (toFailure(thrown).code === "timeout") await watchdog.probe(PROBE_MS);
          throw thrown;
        }
        supervisor.backoff.succeeded();
        try {
          boundedJson(result.error ?? result.data, `the result of ${record.name}`);
        } catch (thrown) {
          return { error: toFailure(thrown) };
        }
        return result;
      };
    };

    tools.set(record.name, {
      info: { ...record, ...entry, module: name },
      validate: lazyValidator(record.input),
      source,
      ready(behind) {
        if (record.answer) return async () => ({ data: record.answer });
        // A module that is starting or stopping may be waiting for this very call, so the call cannot wait for it.
        const isOwn = behind?.includes(name);
        return supervisor.instance && (supervisor.awake || isOwn)
          ? entrance(supervisor.instance)
          : supervisor.wake().then(entrance);
      },
      confirm: async () => supervisor.instance?.confirm?.(),
    });
  }
  for (const record of source.tools ?? []) addTool(record);

  const loaded: Loaded = {
    source,
    tools,
    withheld,
    supervisor,
    watchdog,
    deliveries,
    block: undefined,
    resume() {
      watchdog.revive();
      if (manifest.watches?.on?.length) deliveries.nudge();
    },
    hear(type) {
      if (loaded.block || !manifest.watches?.on?.some((pattern) => coversEvent(pattern, type))) return;
      watchdog.used();
      deliveries.nudge();
    },
    applySetting({ key, value }) {
      const entry = manifest.settings?.find((setting) => setting.key === key);
      if (!entry || !supervisor.instance) return;
      if (entry.apply === "restart") void supervisor.sleep(callMs).then(watchdog.revive, watchdog.revive);
      else supervisor.instance.setting?.(key, value);
    },
    retire(graceMs) {
      watchdog.close();
      deliveries.close();
      return supervisor.retire(graceMs);
    },
  };
  return loaded;
}
