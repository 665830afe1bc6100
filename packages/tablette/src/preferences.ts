import { TabletteError } from "./errors.js";
import { isRecord } from "./schema.js";
import type { ModuleId } from "./types.js";

/** The part of `localStorage` in which a registry keeps the person's choices. */
export interface RegistryStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

const SWITCHES_KEY = "studio.module-switches";
const SWITCHES_VERSION = 1;
/** Tablette's own key and format, a plain object of values, so that settings saved by the app are found. */
const settingsKey = (id: ModuleId): string => `studio.module.${id}`;

function memoryStorage(): RegistryStorage {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
}

/** Reads go to the storage every time, so two tabs agree. A damaged entry counts as unset. */
export function openPreferences(storage: RegistryStorage = memoryStorage()) {
  function read(key: string): Record<string, unknown> {
    try {
      const value: unknown = JSON.parse(storage.getItem(key) ?? "{}");
      return isRecord(value) ? value : {};
    } catch {
      return {};
    }
  }

  function switches(): Record<string, unknown> {
    const { version, enabled } = read(SWITCHES_KEY);
    if (typeof version === "number" && version > SWITCHES_VERSION) {
      throw new TabletteError("newer_format", `${SWITCHES_KEY} was saved by a newer version. Update @vyre/tablette`);
    }
    return isRecord(enabled) ? enabled : {};
  }

  return {
    switches,
    setSwitch(id: ModuleId, on: boolean): void {
      const enabled = { ...switches(), [id]: on };
      storage.setItem(SWITCHES_KEY, JSON.stringify({ version: SWITCHES_VERSION, enabled }));
    },
    settings: (id: ModuleId) => read(settingsKey(id)),
    setSetting(id: ModuleId, key: string, value: unknown): void {
      storage.setItem(settingsKey(id), JSON.stringify({ ...read(settingsKey(id)), [key]: value }));
    },
  };
}
