import { createGate } from "@vyre/gate";
import { createHost } from "@vyre/host";
import { createServices } from "@vyre/services";
import { openDatabase } from "@vyre/store";
import { Approvals, Loader, Registry, Sessions } from "@vyre/tool-registry";
import { memoryKey, openVault } from "@vyre/vault";
import { expect, it, onTestFinished, vi } from "vitest";
import { KIT, temporaryHome } from "./bakery.fixture.js";
import { openProfile, VyreTools } from "./index.js";

function realHost() {
  const db = openDatabase(":memory:");
  const host = createHost({
    gate: createGate({ db }),
    vault: openVault({ db, key: memoryKey() }),
    services: createServices({ state: db, activity: db }),
    edges: { transport: () => Promise.reject(new Error("this test has no network")) },
  });
  onTestFinished(() => host.close());
  const run = vi.fn(() => "ordered");
  const input = { type: "object", required: ["kg"], properties: { kg: { type: "integer" } } };
  const remove = host.provide({ name: "bakery.flour", outward: "pay", input, run });
  return { host, run, remove };
}

it("holds an outward call under a profile, runs it on one approval, and lets the agent read that", async () => {
  const { host, run } = realHost();
  const { home, write } = temporaryHome();
  write("allow: [bakery.flour]");
  const profile = openProfile({ home, name: "kit", host });
  expect(
    profile
      .tools(KIT)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["bakery.flour", "gate.status"]);
  expect(await profile.call("bakery.flour", {}, KIT)).toEqual({
    error: { code: "bad_input", message: "input.kg is required" },
  });
  expect(await profile.call("bakery.flour", { kg: 25 }, KIT)).toEqual({ held: "hold-1" });
  expect(run).not.toHaveBeenCalled();
  await host.approve("hold-1");
  expect(run).toHaveBeenCalledOnce();
  expect((await profile.call("gate.status", { id: "hold-1" }, KIT)).data).toMatchObject({ state: "approved" });
});

it("leaves an outward call to the Gate alone when the registry has approvals of its own", async () => {
  const { host, run, remove } = realHost();
  await using loader = new Loader().layer([
    { id: "tools", plugin: Registry },
    { id: "sessions", plugin: Sessions },
    { id: "approvals", plugin: Approvals },
    { id: "vyre", plugin: VyreTools },
  ]);
  loader.ctx.provide("vyreHost", host);
  const ctx = await loader.boot();
  ctx.get("sessions").create("s1");
  const tools = ctx.get("tools");
  const { content } = await tools.execute({ id: "c1", name: "bakery.flour", args: { kg: 25 }, sessionId: "s1" });
  expect(content).toEqual({ held: "hold-1" });
  expect(await host.approve("hold-1")).toEqual({ data: "ordered" });
  expect(run).toHaveBeenCalledOnce();
  expect(ctx.get("sessions").last("s1", "approval/requested")).toBeUndefined();
  remove();
  await vi.waitFor(() => expect(tools.find("bakery.flour")).toBeUndefined());
});
