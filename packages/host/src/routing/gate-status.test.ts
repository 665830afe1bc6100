import { setImmediate as later } from "node:timers/promises";
import { expect, test } from "vitest";
import { AGENT, manifestOf, openHost, tools } from "../host.fixture.js";

async function openShop() {
  const { host, local } = openHost();
  const running: (() => void)[] = [];
  const flour = () => new Promise((resolve) => running.push(() => resolve("ordered")));
  await host.load(local(manifestOf("shop", [{ name: "shop.flour", outward: "pay" }]), (ctx) => tools(ctx, { flour })));
  const { held: id } = await host.call("shop.flour", {}, AGENT);
  const status = (wait: number, signal?: AbortSignal) => host.call("gate.status", { id, wait }, AGENT, { signal });
  return { host, id, status, running };
}

test("a wait outlasts the approval, and ends with the outcome", async () => {
  const { host, id, status, running } = await openShop();
  const waiting = status(50);
  await later();
  void host.approve(id);
  await expect.poll(() => running).toHaveLength(1);
  running[0]();
  expect((await waiting).data).toMatchObject({ state: "approved", outcome: "done", result: { data: "ordered" } });
});

test("a wait ends with a rejection, and one that begins afterwards does not wait", async () => {
  const { host, id, status } = await openShop();
  const waiting = status(50);
  await later();
  host.reject(id, { reason: "we have enough" });
  for (const answer of [await waiting, await status(50)])
    expect(answer.data).toMatchObject({ reason: "we have enough" });
});

test("a wait that runs out or is cancelled leaves the hold waiting, and nobody waits on another's hold", async () => {
  const { host, id, status } = await openShop();
  expect((await status(0.01)).data).toMatchObject({ state: "held" });
  await status(50, AbortSignal.timeout(10));
  expect((await status(0)).data).toMatchObject({ state: "held" });
  expect((await status(51)).error?.code).toBe("bad_input");
  expect((await host.call("gate.status", { id, wait: 50 }, { who: "agent", name: "juno" })).error?.code).toBe(
    "not_found",
  );
});
