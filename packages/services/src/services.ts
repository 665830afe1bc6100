import type { Database } from "@vyre/contract";
import { transaction } from "@vyre/store";
import { checkName } from "./base/input.js";
import type { ServiceOptions } from "./base/options.js";
import { createEvents } from "./events/events.js";
import { createMemory } from "./memory/memory.js";
import { createPush, type PushOptions, type PushPolicy } from "./push/push.js";
import { createAudit } from "./records/audit/audit.js";
import { createLogs } from "./records/logs/logs.js";
import { createUsage } from "./records/usage/usage.js";
import { ownSettings } from "./settings/own.js";
import { createSettings, type SettingsOptions } from "./settings/settings.js";
import { createSpend } from "./spend/spend.js";
import { createTips } from "./tips/tips.js";
import { createUndo } from "./undo/undo.js";
import { createWatchers } from "./watchers/watchers.js";

/** The options of {@link createServices}. */
export interface ServicesOptions
  extends Omit<ServiceOptions, "db">,
    Pick<PushOptions, "deliver">,
    Pick<SettingsOptions, "safe"> {
  /** For what must survive a power cut: settings, spend, undo, watchers and tips. */
  state: Database;
  /** For what is written often: events, memory, notices, audit, usage and logs. It may be `state` again. */
  activity: Database;
  /** Stands in for the `push.budget` and `push.quiet` settings. `{}` is no budget and no quiet hours. */
  pushPolicy?: PushPolicy;
}

/** Every service, wired together. */
export interface Services {
  readonly events: ReturnType<typeof createEvents>;
  readonly settings: ReturnType<typeof createSettings>;
  readonly memory: ReturnType<typeof createMemory>;
  readonly spend: ReturnType<typeof createSpend>;
  readonly push: ReturnType<typeof createPush>;
  readonly undo: ReturnType<typeof createUndo>;
  readonly watchers: ReturnType<typeof createWatchers>;
  readonly tips: ReturnType<typeof createTips>;
  readonly audit: ReturnType<typeof createAudit>;
  readonly usage: ReturnType<typeof createUsage>;
  readonly logs: ReturnType<typeof createLogs>;
  /**
   * Drops what could still act for a module: its cursor, watchers, undo entries and waiting notices.
   * With `data`, also its settings, memory, notices, tips, use count and log.
   * Events, audit and spend stay, so that adding it again resets neither the record nor the cap.
   */
  removeModule(name: string, options?: { data?: boolean }): void;
  /** Writes what is buffered, and drops every timer and listener. The databases stay open. */
  close(): void;
}

/** Opens every service. They know nothing of manifests: check a module's declarations before calling them for it. */
export function createServices({
  state,
  activity,
  now,
  onError,
  deliver,
  pushPolicy,
  safe,
}: ServicesOptions): Services {
  const inState = { db: state, now, onError };
  const inActivity = { db: activity, now, onError };
  const own = ownSettings();

  const warn = (module: string, message: string): void => logs.write(module, "warn", message);
  const events = createEvents({ ...inActivity, warn });
  const settings = createSettings({ ...inState, events, safe });
  const policy = (): PushPolicy =>
    pushPolicy ?? { budget: Number(settings.get(own["push.budget"])), quiet: String(settings.get(own["push.quiet"])) };
  const push = createPush({ ...inActivity, events, deliver, policy, warn });
  const services = {
    events,
    settings,
    push,
    memory: createMemory({ ...inActivity, events }),
    spend: createSpend(inState),
    undo: createUndo(inState),
    watchers: createWatchers({ ...inState, events, push }),
    tips: createTips(inState),
    audit: createAudit(inActivity),
    usage: createUsage(inActivity),
    logs: createLogs(inActivity),
  };
  const { memory, undo, watchers, tips, audit, usage, logs } = services;

  return {
    ...services,
    removeModule(name, { data = false } = {}) {
      checkName(name, "the module");
      transaction(state, () => {
        for (const service of [watchers, undo, ...(data ? [settings, tips] : [])]) service.removeModule(name);
      });
      transaction(activity, () => {
        events.cursors.unfollow(name);
        push.removeModule(name, { data });
        if (data) for (const service of [memory, usage, logs]) service.removeModule(name);
      });
    },
    close() {
      for (const service of [watchers, push, settings, events, audit, usage, logs]) service.close();
    },
  };
}
