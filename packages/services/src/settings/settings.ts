import type { Json, SettingEntry, SettingLevel } from "@vyre/contract";
import { checkName } from "../base/input.js";
import { createListeners } from "../base/listeners.js";
import type { ServiceOptions } from "../base/options.js";
import type { Announcer } from "../events/events.js";
import { type SettingScope, type Slot, slotsToRead, slotToWrite } from "./levels.js";
import { createSlots, type Safe } from "./slots.js";
import { checkedJson, valueProblem } from "./values.js";

/** A setting as it is shown. A secret's `value` and `default` are masked. */
export interface SettingRow extends SettingEntry {
  /** `null` when it has neither a value nor a default. */
  value: Json;
  /** The level that the value came from. */
  level: SettingLevel | "default";
}

/** A value was set or reset. */
export interface SettingChange {
  key: string;
  /** What `get` now answers in the scope that changed. Never masked. */
  value: Json | undefined;
  /** The level that changed. */
  level: SettingLevel;
  project: string | null;
}

/** The options of {@link createSettings}. */
export interface SettingsOptions extends ServiceOptions {
  /** Gets `settings.changed {key, level, project}`, never the value. */
  events?: Announcer;
  /** Keeps the values of `secret` settings. While it is locked, they can be listed but not read or changed. */
  safe?: Safe;
}

const MASK = "********";
/** Whether a secret is set at all is not secret. */
const mask = (value: Json): Json => (value === null || value === "" ? value : MASK);

/** Settings at their levels. The narrowest that has a value wins: session, device, project, account, default. */
export function createSettings({ db, events, onError, safe }: SettingsOptions) {
  const slots = createSlots(db, safe);
  const listeners = createListeners<SettingChange>(onError);

  function resolve(
    entry: SettingEntry,
    scope?: SettingScope,
    masked = false,
  ): { value?: Json; level: SettingRow["level"] } {
    for (const slot of slotsToRead(entry, scope)) {
      if (masked && slots.isInSafe(entry.key, slot)) return { value: MASK, level: slot.level };
      const json = slots.read(entry.key, slot);
      if (json === undefined) continue;
      const value: Json = JSON.parse(json);
      if (!valueProblem(entry, value)) return { value, level: slot.level };
    }
    return { value: structuredClone(entry.default), level: "default" };
  }

  function change(entry: SettingEntry, slot: Slot, json: string | undefined): void {
    const key = checkName(entry.key, "the setting's key");
    if (slots.read(key, slot) === json) return;
    slots.write(key, slot, json, entry.secret);

    const scope = { project: slot.project || undefined };
    const ids = { key, level: slot.level, project: scope.project ?? null };
    const { value } = resolve(entry, scope);
    listeners.tell(() => ({ ...ids, value: structuredClone(value) }));
    try {
      events?.emit("settings", "settings.changed", ids, scope, ids.key.split(".")[0]);
    } catch (error) {
      // The log may be in another file. The value is stored, so the caller must not hear that it failed.
      onError?.(error);
    }
  }

  return {
    /** Calls the listener, later, after each change. Returns its undo. */
    onChange: listeners.add,
    /** Drops every listener. */
    close: listeners.clear,
    /** Moves any values of these settings that are `secret` and in the clear to the safe, and says whether there were any. */
    seal: (entries: readonly SettingEntry[]): boolean =>
      entries.filter(({ key, secret }) => secret && slots.seal(key) > 0).length > 0,
    /** Forgets every value of a module's keys. */
    removeModule: slots.removeModule,
    /** The value in effect. A stored value that the entry no longer admits, after an update, is passed over. */
    get: (entry: SettingEntry, scope?: { project?: string }): Json | undefined => resolve(entry, scope).value,
    /** Checks a value and stores it. Whether this caller may set the key is for the host to decide. */
    set: (entry: SettingEntry, value: unknown, scope?: SettingScope): void =>
      change(entry, slotToWrite(entry, scope), checkedJson(entry, value)),
    /** Removes the value at one level, so that the next wider one applies. */
    reset: (entry: SettingEntry, scope?: SettingScope): void => change(entry, slotToWrite(entry, scope), undefined),
    /** The settings as they may be shown. */
    list: (entries: readonly SettingEntry[], scope?: { project?: string }): SettingRow[] =>
      entries.map((entry) => {
        const { value = null, level } = resolve(entry, scope, entry.secret);
        if (!entry.secret) return { ...entry, value, level };
        return { ...entry, default: mask(entry.default ?? null), value: mask(value), level };
      }),
  };
}
