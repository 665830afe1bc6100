import type { VyreEvent, WatcherPreset } from "@vyre/contract";
import { steadyRows, transaction } from "@vyre/store";
import { checkName } from "../base/input.js";
import type { ServiceOptions } from "../base/options.js";
import { openTables } from "../base/tables.js";
import type { EventsService } from "../events/events.js";
import type { PushService } from "../push/push.js";
import { matches, presetJson } from "./preset.js";

/** A preset that the person turned on. */
export interface Watcher extends WatcherPreset {
  module: string;
}

/** The options of {@link createWatchers}. */
export interface WatchersOptions extends ServiceOptions {
  events: Pick<EventsService, "alongside">;
  push: Pick<PushService, "offer">;
}

const STEPS = [
  "CREATE TABLE watchers (module TEXT NOT NULL, id TEXT NOT NULL, preset TEXT NOT NULL, PRIMARY KEY (module, id))",
];

/** Watchers run no code and wake no module: a matching event raises a notice of kind `watcher`, stored with it. */
export function createWatchers({ db, events, push }: WatchersOptions) {
  const sql = openTables(db, "watchers", STEPS);

  /** The watchers that are on. */
  const list = (module?: string): Watcher[] =>
    steadyRows<{ module: string; preset: string }>(db, "SELECT module, preset FROM watchers ORDER BY module, id")
      .filter((row) => row.module === (module ?? row.module))
      .map((row) => ({ module: row.module, ...JSON.parse(row.preset) }));

  /** Turns a preset on, until it is turned off. */
  function on(module: string, preset: WatcherPreset): void {
    const json = presetJson(preset);
    sql("INSERT OR REPLACE INTO watchers VALUES (?, ?, ?)").run(checkName(module, "the module"), preset.id, json);
  }

  /** Turns one off, and says whether it was on. */
  function off(module: string, id: string): boolean {
    return sql("DELETE FROM watchers WHERE module = ? AND id = ?").run(module, checkName(id, "the id")).changes > 0;
  }

  /** After an update: those that are on take their new form, and those that the module dropped go. */
  function update(module: string, presets: readonly WatcherPreset[]): void {
    transaction(db, () => {
      for (const { id } of list(module)) {
        const preset = presets.find((each) => each.id === id);
        if (preset) on(module, preset);
        else off(module, id);
      }
    });
  }

  function raise(event: VyreEvent): void {
    // A notice is itself an event, which must not raise another.
    if (event.source === "push") return;
    for (const { module, summary } of list().filter((watcher) => matches(watcher, event))) {
      push.offer(module, { kind: "watcher", title: summary.when, body: summary.do });
    }
  }

  return {
    on,
    off,
    list,
    update,
    /** Turns off all of a module's watchers. */
    removeModule: (module: string): void => update(module, []),
    /** Stops listening. */
    close: events.alongside(raise),
  };
}
