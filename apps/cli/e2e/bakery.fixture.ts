import { expect } from "vitest";
import { BAKERY } from "../src/cli.fixture.js";
import type { Home } from "./home.fixture.js";

export const KEY = "flour-key-0123456789";
const HOST = "api.flourco.example";

export const coded = (code: string, words: string | RegExp = /./) => ({ code, message: expect.stringMatching(words) });

/** Installs the bakery with its key, one order, and one hold that waits. */
export async function openBakery(home: Home, supplier: { origin: string }): Promise<void> {
  await home.install(BAKERY);
  await home.request("vault.set", { module: "bakery", id: "supplier", secret: KEY, hosts: [HOST] });
  await home.request("hosts.map", { host: HOST, origin: supplier.origin });
  await home.call("bakery.add", { customer: "Juniper Studio", items: 24 });
  expect(await home.callAsAgent("bakery.flour", { kg: 25 })).toEqual({ held: "hold-1" });
}

/** What `openBakery` left is all there, in the module's database and in both of the daemon's. */
export async function expectBakeryWhole({ call, request }: Home): Promise<void> {
  const order = await call("bakery.add", { customer: "kit", items: 1 });
  expect(order).toEqual({ data: { id: expect.toSatisfy((id) => id > 1) } });
  expect((await request("gate.show", { id: "hold-1" })).hold).toMatchObject({ state: "held", content: { kg: 25 } });
  expect((await request("memory.search", { words: "juniper" })).rows).toHaveLength(1);
  expect(await request("vault.list", {})).toMatchObject({
    credentials: [{ id: "supplier" }],
    vault: { state: "open" },
  });
}

/** A refusal, whether it is thrown by the operation or answered by a tool. */
export const refusalOf = (answer: Promise<unknown>) =>
  answer.then(
    (result) => Object(result).error ?? result,
    ({ code, message }) => ({ code, message }),
  );
