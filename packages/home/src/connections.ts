import { mkdirSync, realpathSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { VyreError } from "@vyre/contract";
import type { Transport } from "@vyre/egress";
import type { Connection as Edge } from "@vyre/host";
import type { Connection, ConnectionOptions } from "@vyre/mcp-driver";
import type { Wall } from "@vyre/sandbox";
import type { Vault } from "@vyre/vault";
import type { Records, StoredConnection } from "./records.js";

/** The person's vendor connections, as the host sees them. */
export interface Connections {
  /** @throws `locked` when its token is out of reach, `no_wall` when its server cannot be walled here. */
  find(provider: string): Edge | undefined;
  isUnwalled(provider: string): boolean;
  /** @throws `bad_input` when such a connection could not work. */
  check(provider: string, vendor: StoredConnection["vendor"], token: string | undefined): Promise<unknown>;
  /** Ends one, or all. The next use connects anew. */
  close(provider?: string): Promise<void>;
  /** Removes the fetched code that a closed connection no longer uses. Its data stays, as a module's does. */
  sweep(provider: string): Promise<void>;
}

/** The id of a connection's token among the vault's own secrets. */
export const tokenId = (provider: string): string => `connection:${provider}`;

/** Where a walled connection's data and fetched code are, from the home. */
export const folderOf = (provider: string): string => join("connections", provider);

/** Whether a connection is a program that runs with no wall. */
export const isUnwalled = (stored: Pick<StoredConnection, "vendor"> | undefined): boolean =>
  stored !== undefined && "command" in stored.vendor;

/** The refusal of a walled connection on a machine with no wall. */
export const noWall = (provider: string): VyreError =>
  new VyreError("no_wall", `there is no wall to run ${provider} behind. See vyre doctor, or add it with --trusted`);

/** It loads MCP's client, which a home with no connection never needs. */
const createConnection = async (options: ConnectionOptions) =>
  (await import("@vyre/mcp-driver")).createConnection(options);

/** Each opens at its first use. What their programs print goes to `report`. */
export function createConnections({
  home,
  records,
  vault,
  wall,
  transport,
  report,
}: {
  home: string;
  records: Records;
  vault: Vault;
  wall: Wall;
  transport: Transport;
  report(error: unknown): void;
}): Connections {
  const open = new Map<string, Promise<Connection>>();

  function optionsOf(name: string, vendor: StoredConnection["vendor"], token: string | undefined): ConnectionOptions {
    const shared = { name, token, log: (line: string) => report(new VyreError("connection", `${name}: ${line}`)) };
    if ("url" in vendor) return { ...shared, ...vendor, transport };
    if ("command" in vendor) return { ...shared, ...vendor };
    if (wall.kind === "none") throw noWall(name);
    const data = join(home, folderOf(name), "data");
    mkdirSync(data, { recursive: true, mode: 0o700 });
    const place = { dir: resolve(home, vendor.node.dir), data: realpathSync(data) };
    return { ...shared, tokenEnv: vendor.tokenEnv, walled: { ...vendor.node, ...place, wall, transport } };
  }

  return {
    find(provider) {
      const stored = records.connections.get(provider);
      if (!stored) return undefined;
      const connection =
        open.get(provider) ?? createConnection(optionsOf(provider, stored.vendor, vault.own.read(tokenId(provider))));
      open.set(provider, connection);
      // Its callers hear of a failure.
      connection.catch(() => {});
      return {
        call: async (tool, input) => (await connection).call(tool, input),
        isRead: async (tool) => stored.reads.includes(tool) || (await connection).isRead(tool),
      };
    },
    isUnwalled: (provider) => isUnwalled(records.connections.get(provider)),
    check: (name, vendor, token) => createConnection(optionsOf(name, vendor, token)),
    async close(provider) {
      const closing = [...open].filter(([name]) => provider === undefined || name === provider);
      for (const [name] of closing) open.delete(name);
      await Promise.all(
        closing.map(([, connection]) =>
          connection.then(
            ({ close }) => close(),
            () => {},
          ),
        ),
      );
    },
    async sweep(provider) {
      const { vendor } = records.connections.get(provider) ?? {};
      const used = vendor && "node" in vendor ? vendor.node.dir : undefined;
      for (const name of await readdir(join(home, folderOf(provider))).catch(() => [])) {
        const path = join(folderOf(provider), name);
        if (name.startsWith("code-") && path !== used) await rm(join(home, path), { recursive: true, force: true });
      }
    },
  };
}
