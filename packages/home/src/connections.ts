import type { Connection as Edge } from "@vyre/host";
import { type Connection, createConnection } from "@vyre/mcp-driver";
import type { Vault } from "@vyre/vault";
import type { Records, StoredConnection } from "./records.js";

/** The person's vendor connections, as the host sees them. */
export interface Connections {
  /** @throws `locked` when its token is out of reach. */
  find(provider: string): Edge | undefined;
  /** @throws `bad_input` when such a connection could not work. */
  check(provider: string, vendor: StoredConnection["vendor"], token: string | undefined): void;
  /** Ends one, or all. The next use connects anew. */
  close(provider?: string): Promise<void>;
}

export const tokenId = (provider: string): string => `connection:${provider}`;

export function createConnections(records: Records, vault: Vault): Connections {
  const open = new Map<string, Connection>();
  return {
    find(provider) {
      const stored = records.connections.get(provider);
      if (!stored) return undefined;
      const connection =
        open.get(provider) ??
        createConnection({ ...stored.vendor, name: provider, token: vault.own.read(tokenId(provider)) });
      open.set(provider, connection);
      return { call: connection.call, isRead: async (tool) => stored.reads.includes(tool) || connection.isRead(tool) };
    },
    check: (name, vendor, token) => void createConnection({ ...vendor, name, token }),
    async close(provider) {
      const closing = [...open].filter(([name]) => provider === undefined || name === provider);
      for (const [name] of closing) open.delete(name);
      await Promise.all(closing.map(([, connection]) => connection.close()));
    },
  };
}
