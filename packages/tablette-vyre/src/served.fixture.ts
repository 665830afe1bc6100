import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { Duplex, PassThrough } from "node:stream";
import { Client } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { Manifest } from "@vyre/contract";
import { createTransport } from "@vyre/egress";
import { createGate } from "@vyre/gate";
import { createHost, sandboxed } from "@vyre/host";
import { createMcpServer } from "@vyre/mcp";
import { createServices } from "@vyre/services";
import { openDatabase } from "@vyre/store";
import { memoryKey, openVault } from "@vyre/vault";
import { onTestFinished } from "vitest";
import { folderOf, wall } from "./package.fixture.js";

/** A module in the sandbox, behind a real host and MCP server. Every host name is mapped to one loopback stand-in. */
export async function serve(dir: string, manifest: Manifest, standIn: RequestListener) {
  const server = createServer(standIn).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const db = openDatabase(":memory:");
  const services = createServices({ state: db, activity: db });
  const host = createHost({
    gate: createGate({ db }),
    vault: openVault({ db, key: memoryKey() }),
    services,
    edges: { transport: createTransport({ mapped: () => origin }) },
  });
  const mcp = createMcpServer(host);
  const client = new Client({ name: "kit", version: "1.0.0" });
  onTestFinished(async () => {
    await client.close();
    await mcp.close();
    await host.close();
    server.close();
    db.close();
  });

  await host.load({ manifest, dir, data: folderOf(), launch: sandboxed({ wall, trusted: true }) });
  const [up, down] = [new PassThrough(), new PassThrough()];
  mcp.serve(Duplex.from({ readable: up, writable: down }));
  // The stdio framing is the same in both directions.
  await client.connect(new StdioServerTransport(down, up));
  return { client, services };
}
