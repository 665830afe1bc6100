import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SettingEntry, WatcherPreset } from "@vyre/contract";
import { openDatabase } from "@vyre/store";
import { onTestFinished } from "vitest";
import { createServices, type ServicesOptions } from "./services.js";

export const TARGET: SettingEntry = {
  key: "bakery.target",
  label: "Daily target",
  type: "int",
  default: 40,
  min: 1,
  max: 500,
  levels: ["account", "project", "device", "session"],
};

export const BIG_ORDER: WatcherPreset = {
  id: "big-order",
  summary: { when: "a big order comes in", do: "tell me" },
  when: { event: "bakery.order-added", match: { big: true } },
};

export const FLOUR = { kind: "stock", title: "Flour is low" };

/** Matches a thrown error by its code. */
export const coded = (code: string) => ({ asymmetricMatch: (error: { code?: string }) => error?.code === code });

export function inMemory() {
  const db = openDatabase(":memory:");
  onTestFinished(() => db.close());
  return db;
}

/** Every service over one database, on a clock that starts at local noon. `restart` is a crash: nothing is flushed. */
export function setUp({ onDisk = false, ...options }: Partial<ServicesOptions> & { onDisk?: boolean } = {}) {
  const folder = onDisk ? mkdtempSync(join(tmpdir(), "vyre-services-")) : undefined;
  const clock = { now: new Date(2026, 5, 10, 12).getTime() };
  const errors: unknown[] = [];
  const open = () => {
    const db = openDatabase(folder ? join(folder, "all.db") : ":memory:", { durability: "normal" });
    const onError = (error: unknown) => errors.push(error);
    return { db, ...createServices({ state: db, activity: db, now: () => clock.now, onError, ...options }) };
  };
  let current = open();
  onTestFinished(() => {
    current.close();
    current.db.close();
    if (folder) rmSync(folder, { recursive: true });
  });
  function restart() {
    current.db.close();
    current.close();
    current = open();
    return current;
  }
  return { ...current, clock, errors, restart };
}
