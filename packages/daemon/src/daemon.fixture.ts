import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { probeWall } from "@vyre/sandbox";
import { expect, onTestFinished } from "vitest";
import { type Client, createClient } from "./socket/client.js";
import { type DaemonOptions, startDaemon } from "./start.js";

export const BAKERY = fileURLToPath(new URL("../../../examples/modules/bakery", import.meta.url));
export const JUNIPER = fileURLToPath(new URL("../fixtures/juniper", import.meta.url));
export const KEY = "flour-key-0123456789";
export const KIT = { as: "agent", agent: "kit" } as const;

const wall = await probeWall();
/** What every waiting card warns of on this machine. */
export const USUAL_WARNINGS = wall.kind === "none" ? [expect.stringContaining("without a wall")] : [];

export const coded = (code: string, words: string | RegExp = /./) => ({ code, message: expect.stringMatching(words) });

const newFolder = (): string => realpathSync(mkdtempSync(join(tmpdir(), "vyre-daemon-")));

export function folder(): string {
  const path = newFolder();
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export async function add(client: Client, source: string): Promise<void> {
  const { id } = await client.request("module.stage", { source, trusted: wall.kind === "none" });
  await client.request("module.add", { id });
}

/** A daemon in this process, for one test. */
export async function daemonIn(home: string, options: DaemonOptions = {}) {
  const daemon = await startDaemon({ home, wall, keychain: false, ...options });
  onTestFinished(daemon.close);
  return { home, daemon, client: createClient({ home }) };
}

/** A daemon with these modules, for a whole file. Pass `stop` to `afterAll`. */
export async function sharedDaemon(...sources: string[]) {
  const home = newFolder();
  const daemon = await startDaemon({ home, wall, keychain: false });
  const client = createClient({ home });
  for (const source of sources) await add(client, source);
  const stop = () => daemon.close().then(() => rmSync(home, { recursive: true, force: true }));
  return { home, client, stop };
}

/** A server on loopback that records its requests. With `host`, the home maps that host to it. */
export async function standIn(
  answer: (request: { url: string }) => unknown,
  mapped?: { client: Client; host: string },
) {
  const received: { method?: string; url: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer(async (request, response) => {
    const seen = {
      method: request.method,
      url: String(request.url),
      headers: request.headers,
      body: await text(request),
    };
    received.push(seen);
    const body = await answer(seen);
    if (body === undefined) response.destroy();
    else response.setHeader("content-type", "application/json").end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await mapped?.client.request("hosts.map", { host: mapped.host, origin });
  return { origin, received };
}

/** The bakery's supplier, with its key stored. */
export async function supplier(client: Client, answer: () => unknown = () => ({ id: 1 })) {
  const host = "api.flourco.example";
  await client.request("vault.set", { module: "bakery", id: "supplier", secret: KEY, hosts: [host] });
  return standIn(answer, { client, host });
}

/** Has the agent kit order flour, and answers the hold's id. */
export async function heldFlour(client: Client, kg: number): Promise<string> {
  const answer = await client.request("call", { tool: "bakery.flour", input: { kg }, ...KIT });
  expect(answer).toEqual({ held: expect.any(String) });
  return String(answer.held);
}
