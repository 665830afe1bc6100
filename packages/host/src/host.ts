import { type Answer, LIMITS, type Result, toFailure, VyreError } from "@vyre/contract";
import { callerId } from "./caller.js";
import type { Core } from "./core.js";
import type { Host } from "./host-type.js";
import { createChanges } from "./lifecycle/changes.js";
import { createRoster } from "./lifecycle/roster.js";
import type { HostOptions, Timing } from "./options.js";
import { elapsed } from "./real-time.js";
import { approve } from "./routing/approve.js";
import { auditHold, followGate, outcomeOf } from "./routing/audit.js";
import { builtIns } from "./routing/built-ins.js";
import { createCatalogue } from "./routing/catalogue.js";
import { route } from "./routing/router.js";
import { undo } from "./routing/undo.js";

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
  const { gate, vault, services, edges, observer = {}, peers = [] } = options;
  const refused = (thrown: unknown) => ({ error: vault.scrub(toFailure(thrown)) });

  const core: Core = {
    gate,
    vault,
    services,
    edges,
    observer,
    timing: { ...TIMING, ...options.timing },
    tool: (name) => catalogue.find(name),
    statuses: () => [
      ...roster.infos().map(({ name, version, state, use }) => ({ name, version, state, use })),
      ...peers,
    ],
    async call(name, input, caller, how = {}) {
      const began = elapsed();
      let module: string | undefined;
      let answer: Answer;
      try {
        const change = changes.pending(name, caller);
        if (change) await change;
        const tool = catalogue.find(name);
        module = tool.info.module;
        answer = await route(core, tool, input, caller, how);
      } catch (thrown) {
        answer = refused(thrown);
      }
      const [tool, ms] = [module ? name : vault.scrub(String(name)), elapsed() - began];
      services.audit.record({ action: "call", caller: callerId(caller), tool, module, ms, ...outcomeOf(answer) });
      return answer;
    },
  };
  const roster = createRoster(core, options, () => catalogue.changed());
  const catalogue = createCatalogue(roster.modules);
  const changes = createChanges(core, roster);
  for (const tool of builtIns(core)) catalogue.provide(tool);

  /** Like a call, the person's act waits while its module is being changed. */
  async function unchanging(moduleOf: () => string, act: () => Promise<Result>): Promise<Result> {
    try {
      const change = changes.pending(moduleOf());
      if (change) await change;
      return await act();
    } catch (thrown) {
      return refused(thrown);
    }
  }

  const undos = [
    followGate(core),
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
    onToolsChanged: catalogue.onChange,
    provide: catalogue.provide,
    call: (tool, input, caller, how) => core.call(tool, input, caller, { asked: how?.asked }),
    approve: (id, { edit, by = "cli" } = {}) =>
      unchanging(
        () => gate.holds.pending(id).module,
        () => approve(core, (name) => roster.running(name).source, id, { edit, by }),
      ),
    reject(id, { reason, by = "cli" } = {}) {
      const hold = gate.holds.reject(id, vault.scrub(reason));
      auditHold(core, id, "rejected", by);
      return hold;
    },
    async undo(id, { by = "cli" } = {}) {
      const result = await unchanging(
        () => services.undo.get(id)?.module ?? "",
        () => undo(core, id, { who: "person", name: by }),
      );
      const { module, inverse } = services.undo.get(id) ?? {};
      services.audit.record({ action: "undo", caller: by, tool: inverse?.tool, module, ...outcomeOf(result) });
      return result;
    },
    load: changes.load,
    replace: changes.replace,
    unload: (name) => changes.replace(name, () => undefined),
    modules: roster.infos,
    async wake(name) {
      const { resident, warden } = roster.running(name);
      await resident.wake();
      const report = await warden.probe(core.timing.callMs);
      if (!report) throw new VyreError("crashed", `${name} stopped as soon as it had started. See: vyre logs ${name}`);
      return report;
    },
    sleep: async (name) => roster.running(name).resident.sleep(core.timing.callMs),
    settled: roster.settled,
    async close() {
      await changes.close();
      for (const undoOne of undos) undoOne();
    },
  };
}
