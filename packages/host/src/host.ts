import { LIMITS, type Result, toFailure, VyreError } from "@vyre/contract";
import type { Core } from "./core.js";
import type { Host } from "./host-type.js";
import { invoke } from "./invoke.js";
import { createChanges } from "./lifecycle/changes.js";
import { createRoster } from "./lifecycle/roster.js";
import type { HostOptions, Timing } from "./options.js";
import { createDoubts } from "./outside/doubts.js";
import { createWaiters, refusedReply } from "./outside/waiters.js";
import { approve } from "./routing/approve.js";
import { auditHold, followGate } from "./routing/audit.js";
import { builtIns } from "./routing/built-ins.js";
import { createCatalogue } from "./routing/catalogue.js";
import { planOf } from "./routing/hold.js";

const { startMs, stopMs, callMs } = LIMITS;
const TIMING: Timing = { loadMs: 15_000, startMs, stopMs, callMs, idleMs: 5 * 60_000 };

/**
 * Makes a host. It starts nothing until a module is loaded and needed.
 *
 * @example
 * const host = createHost({ gate, vault, services, edges: { transport: createTransport() } });
 * await host.load({ manifest, dir, data, launch: sandboxed({ wall: await probeWall() }) });
 * await host.call("bakery.orders", {}, { who: "agent", name: "kit" });
 */
export function createHost(options: HostOptions): Host {
  const { gate, vault, services, edges, observer = {}, peers = [], unplannedWrites } = options;
  const refused = (thrown: unknown) => ({ error: toFailure(thrown) });

  const core: Core = {
    gate,
    vault,
    services,
    edges,
    observer,
    unplannedWrites,
    waiters: createWaiters(),
    doubts: createDoubts(),
    timing: { ...TIMING, ...options.timing },
    tool: (name) => catalogue.find(name),
    tools: (caller) => catalogue.list(caller),
    statuses: () => [
      ...roster.infos().map(({ name, version, state, use }) => ({ name, version, state, use })),
      ...peers,
    ],
    changing: (tool, behind) => changes.pending(tool, behind),
    invoke: (call) => invoke(core, call),
  };
  const roster = createRoster(core, options, () => catalogue.changed());
  const catalogue = createCatalogue(roster.modules);
  const changes = createChanges(core, roster);
  for (const tool of builtIns(core)) catalogue.provide(tool);

  const undos = [
    followGate(core),
    gate.onChange(({ id, change }) => {
      if (change !== "rejected") return;
      const why = (reason?: string): string => `the person rejected this request${reason ? `: ${reason}` : ""}`;
      for (const { end } of core.waiters.of(id)) end(refusedReply(why(gate.holds.get(id).reason)));
    }),
    services.events.subscribe(({ type }) => {
      for (const loaded of roster.modules.values()) loaded.hear(type);
    }),
    services.settings.onChange((change) => {
      if (change.key === "modules.roles") roster.review();
      for (const loaded of roster.modules.values()) loaded.applySetting(change);
    }),
  ];

  return {
    tools: catalogue.list,
    tool: (name) => catalogue.get(name)?.info,
    planOf(name, project) {
      const tool = catalogue.get(name);
      return tool && planOf(core, tool, project);
    },
    onToolsChanged: catalogue.onChange,
    provide: catalogue.provide,
    call: (tool, input, caller, how) =>
      invoke(core, {
        tool,
        input,
        caller,
        asked: how?.asked,
        refresh: how?.refresh,
        signal: how?.signal,
        progress: how?.progress,
      }),
    approve: (id, { edit, by = "cli" } = {}) =>
      approve(core, (name) => roster.running(name).source, id, { edit, by }).catch(refused),
    reject(id, { reason, by = "cli" } = {}) {
      const hold = gate.holds.reject(id, reason);
      auditHold(core, id, "rejected", by);
      return hold;
    },
    async undo(id, { by = "cli" } = {}) {
      const entry = services.undo.get(id);
      if (!entry)
        return refused(new VyreError("not_found", `there is no undo entry ${id}. List them with: vyre undo list`));
      const { tool, input } = entry.inverse;
      return (await invoke(core, { tool, input, caller: { who: "person", name: by }, undo: id })) as Result;
    },
    load: changes.load,
    replace: changes.replace,
    paused: changes.paused,
    unload: (name) => changes.replace(name, () => undefined),
    modules: roster.infos,
    async wake(name) {
      const { supervisor, watchdog } = roster.running(name);
      await supervisor.wake();
      const report = await watchdog.probe(core.timing.callMs);
      if (!report) throw new VyreError("crashed", `${name} stopped as soon as it had started. See: vyre logs ${name}`);
      return report;
    },
    sleep: async (name) => roster.running(name).supervisor.sleep(core.timing.callMs),
    settled: roster.settled,
    async close() {
      await changes.close();
      for (const undoOne of undos) undoOne();
    },
  };
}
