import type { Database } from "@vyre/contract";
import type { Network } from "@vyre/egress";
import type { CommandVendor, HttpVendor, WalledVendor } from "@vyre/mcp-driver";
import type { ModelConfig } from "@vyre/model";
import { migrate, steadyRows } from "@vyre/store";

/** Values of one kind, by key. */
export interface Shelf<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  /** Whether there was one. */
  remove(key: string): boolean;
  list(): [key: string, value: Value][];
}

/** A Node server that runs behind the wall. `dir` is from the home, when Vyre fetched it. */
export interface NodeVendor {
  node: Omit<WalledVendor["walled"], "wall" | "data" | "transport">;
  /** The command as the person gave it. */
  typed: string;
  tokenEnv?: string | undefined;
}

/** A vendor's server, and the tools on it that the person has marked as reads. Its token is in the vault. */
export interface StoredConnection {
  /** A `command` has no wall: the person trusted it, or added it when no connection had one. */
  vendor: CommandVendor | NodeVendor | Pick<HttpVendor, "url">;
  reads: string[];
}

/** What the home itself remembers, in state.db. */
export interface Records {
  /** The origin that a host is mapped to. */
  hosts: Shelf<string>;
  connections: Shelf<StoredConnection>;
  model: Shelf<Omit<ModelConfig, "key">>;
  /** Only what version 0.1 left, until the vault is open to take it. */
  tokens: Shelf<string>;
  ports: Shelf<number>;
  network: Shelf<Network>;
  environment: Shelf<string>;
}

const STEPS = [
  "CREATE TABLE daemon_records (kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (kind, key))",
];

export function openRecords(db: Database): Records {
  migrate(db, STEPS, { owner: "daemon" });
  const one = (kind: string, key: string) =>
    steadyRows<{ value: string }>(db, "SELECT value FROM daemon_records WHERE kind = ? AND key = ?", kind, key)[0];
  const all = db.prepare("SELECT key, value FROM daemon_records WHERE kind = ? ORDER BY key");
  const put = db.prepare("INSERT OR REPLACE INTO daemon_records VALUES (?, ?, ?)");
  const drop = db.prepare("DELETE FROM daemon_records WHERE kind = ? AND key = ?");
  const { parse, stringify } = JSON;

  const shelf = <Value>(kind: string): Shelf<Value> => ({
    get: (key) => parse(one(kind, stringify(key))?.value ?? "null") ?? undefined,
    set: (key, value) => void put.run(kind, stringify(key), stringify(value)),
    remove: (key) => drop.run(kind, stringify(key)).changes > 0,
    list: () => all.all<{ key: string; value: string }>(kind).map(({ key, value }) => [parse(key), parse(value)]),
  });
  return {
    hosts: shelf("host"),
    connections: shelf("connection"),
    model: shelf("model"),
    tokens: shelf("token"),
    ports: shelf("port"),
    network: shelf("network"),
    environment: shelf("environment"),
  };
}
