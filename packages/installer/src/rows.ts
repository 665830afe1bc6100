import type { ModuleInfo } from "@vyre/host";
import { buildCard } from "./card/card.js";
import type { Ledger } from "./home/ledger.js";
import type { Installer, ModuleRow } from "./installer-type.js";

function rowOf(ledger: Ledger, name: string, info: ModuleInfo | undefined): ModuleRow {
  const { manifest, tools: _tools, watchers: _watchers, dir: _dir, data: _data, ...pinned } = ledger.installed(name);
  // The host has no row between the lock naming a new module and the load that follows.
  const unloaded = { state: "pending", use: { calls: 0, lastUsed: null }, awake: false, staysUp: false } as const;
  return { ...(info ?? unloaded), ...pinned, description: manifest.description ?? "" };
}

export const namesIn = (ledger: Ledger): string[] => [...ledger.lock.modules.keys()].sort();

export function listRows(ledger: Ledger): ModuleRow[] {
  const infos = new Map(ledger.host.modules().map((info) => [info.name, info]));
  return namesIn(ledger).map((name) => rowOf(ledger, name, infos.get(name)));
}

export function findRow(ledger: Ledger, name: string): ModuleRow {
  const info = ledger.host.modules().find((module) => module.name === name);
  return rowOf(ledger, name, info);
}

export function showModule(ledger: Ledger, name: string): ReturnType<Installer["show"]> {
  const installed = ledger.installed(name);
  const row = findRow(ledger, name);
  const keepsTimer = ledger.releases.get(row.hash)?.keepsTimer ?? false;
  return {
    ...row,
    card: buildCard({ ...installed, keepsTimer }, installed, ledger.isUnwalled),
    dir: installed.dir,
    data: installed.data,
  };
}
