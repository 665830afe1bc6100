import type { Database } from "@vyre/contract";
import type { Transport } from "@vyre/egress";
import type { Gate } from "@vyre/gate";
import type { Host } from "@vyre/host";
import type { Installer } from "@vyre/installer";
import type { Wall } from "@vyre/sandbox";
import type { Services } from "@vyre/services";
import type { Vault } from "@vyre/vault";
import type { Agents } from "./agents.js";
import type { Archive, Restored } from "./backup/format.js";
import type { Changes } from "./changes.js";
import type { Connections } from "./connections.js";
import type { Presence } from "./presence/presence.js";
import type { Records } from "./records.js";
import type { Deck } from "./served/deck/deck.js";
import type { Http } from "./served/http/server.js";

/** The daemon around the parts. */
export interface Life {
  stays(): boolean;
  /** From now on it never leaves by itself. */
  stay(): void;
  /** Stops, once the requests under way have been answered. */
  leave(): void;
  /** Counts as a client until the returned function is called. */
  attend(): () => void;
  /** Closes these parts, and opens new ones on the backup's contents. */
  restore(archive: Archive): Promise<Restored>;
}

/** One open home: what operations and entrances work with. */
export interface Parts {
  home: string;
  version: string;
  now(): number;
  wall: Wall;
  state: Database;
  activity: Database;
  records: Records;
  transport: Transport;
  gate: Gate;
  vault: Vault;
  services: Services;
  host: Host;
  modules: Installer;
  connections: Connections;
  changes: Changes;
  agents: Agents;
  http: Http;
  deck: Deck;
  presence: Presence;
  life: Life;
  /** Logs a failure that has no caller to tell. */
  report(error: unknown): void;
}
