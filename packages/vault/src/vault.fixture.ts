import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromStored, pipeline } from "@vyre/outbound";
import { openDatabase } from "@vyre/store";
import { expect, onTestFinished } from "vitest";
import { memoryKey, openVault, type Vault, type VaultOptions } from "./index.js";

export const SECRET = "flour-Key/0123+456789";
export const HOST = "api.flourco.example";
export const ORDERS = `https://${HOST}/orders`;
export const SUPPLIER = { module: "bakery", id: "supplier", secret: SECRET, hosts: [HOST] };
export const PASSPHRASE = "crème brûlée for juno";

export const coded = (code: string, text = "") =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });

export function folder(): string {
  const path = mkdtempSync(join(tmpdir(), "vyre-vault-"));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** An empty vault, and a way to open its database again as a restart would. */
export function setUp(key: VaultOptions["key"] = memoryKey(), path = ":memory:") {
  const db = openDatabase(path);
  onTestFinished(() => {
    if (db.isOpen) db.close();
  });
  const reopen = (options: Partial<VaultOptions> = {}) =>
    openVault({ db, key, now: () => 7, scryptCost: 4, ...options });
  return { db, vault: reopen(), reopen };
}

type Hop = { url: string; headers: Record<string, string> };

/** Sends through the supplier's credential to a vendor that records each hop. */
export function call(
  vault: Vault,
  request: object = {},
  vendor: (hop: Hop) => { headers?: Record<string, string>; body?: string | Buffer } = () => ({}),
  use: Parameters<Vault["attach"]>[1] = { always: "supplier" },
) {
  const hops: Hop[] = [];
  const send = pipeline([vault.attach("bakery", use)], async ({ url, headers }) => {
    hops.push({ url, headers: Object.fromEntries(headers) });
    const { body = "", ...head } = vendor(hops.at(-1));
    return new Response(Buffer.from(body), head);
  });
  const answer = send(fromStored({ url: ORDERS, ...request })).then(async (response) => ({
    headers: Object.fromEntries(response.headers),
    body: await response.text(),
  }));
  return { hops, answer };
}

export async function expectUsable(vault: Vault): Promise<void> {
  const { hops, answer } = call(vault);
  await answer;
  expect(hops[0]?.headers.authorization).toBe(`Bearer ${SECRET}`);
}
