import type { Database, Manifest, ToolRecord, WatcherPreset } from "@vyre/contract";
import type { Server } from "@vyre/mcp-driver";
import { migrate } from "@vyre/store";

/** What staging learned of one tree, so that loading it reads and runs none of its files. */
export interface Release {
  manifest: Manifest;
  tools: ToolRecord[];
  watchers: WatcherPreset[];
  keepsTimer: boolean;
  /** For an MCP server: its `server.json`. */
  server?: Server;
  offers?: Offers;
}

/** What a server has asked for since it was installed: hosts with the keys for them, and its tools if they differ. */
export interface Offers {
  hosts: { host: string; keys: string[] }[];
  tools?: Server["tools"];
}

const STEPS = [
  "CREATE TABLE installs (module TEXT NOT NULL, hash TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (module, hash))",
];

/** A row is written before the lock names it, and dropped after the lock no longer does. */
export function openReleases(db: Database) {
  migrate(db, STEPS, { owner: "installer" });
  const rows = db.prepare("SELECT hash, record FROM installs").all<{ hash: string; record: string }>();
  // The hash covers the manifest, and so the name.
  const byHash = new Map<string, Release>(rows.map(({ hash, record }) => [hash, JSON.parse(record)]));

  return {
    get: (hash: string) => byHash.get(hash),
    names: () => [...byHash.values()].map(({ manifest }) => manifest.name),
    put(hash: string, release: Release): void {
      const record = JSON.stringify(release);
      db.prepare("INSERT OR REPLACE INTO installs VALUES (?, ?, ?)").run(release.manifest.name, hash, record);
      byHash.set(hash, release);
    },
    keepOnly(name: string, hashes: string[]): void {
      for (const [hash, { manifest }] of byHash) {
        if (manifest.name !== name || hashes.includes(hash)) continue;
        db.prepare("DELETE FROM installs WHERE module = ? AND hash = ?").run(name, hash);
        byHash.delete(hash);
      }
    },
  };
}

export type Releases = ReturnType<typeof openReleases>;
