import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { conformModule, type TestModuleOptions, testModule } from "../index.js";
import { PATIENT, wall } from "./both-links.fixture.js";

// These modules were written for contract 1.0 and are never edited. When one fails, Vyre broke its promise.
const PINNED = {
  bakery: "5b8686349739eca4f59aedae43cbd41980d488da53641db3eb0dc70dd6e83633",
  "juno-desk": "2ed114684292502003497150e6d59dfc8fb8683b7d29585cecc37816a01c1257",
  "old-ways": "759fef5e134731886627d8542d54b9d01f27c2936e0d72464437e1cefeb4f51b",
};

const folder = (name: string): URL => new URL(`../../fixtures/frozen/${name}/`, import.meta.url);
const walled = (name: string, options?: TestModuleOptions) =>
  testModule(folder(name), { ...options, sandbox: true, timing: PATIENT });

function hashOf(dir: URL): string {
  const hash = createHash("sha256");
  for (const file of readdirSync(dir, { recursive: true, encoding: "utf8" }).sort())
    if (statSync(new URL(file, dir)).isFile()) hash.update(`${file}\0`).update(readFileSync(new URL(file, dir)));
  return hash.digest("hex");
}

test.for(Object.entries(PINNED))("%s is unchanged, and still conforms", async ([name, hash]) => {
  expect(hashOf(folder(name))).toBe(hash);
  expect(await conformModule(folder(name), { wall, timing: PATIENT })).toEqual([]);
});

test("bakery keeps its orders, and an agent's flour waits for the person", async () => {
  await using h = await walled("bakery", { vault: { supplier: { status: 201 } } });
  expect(await h.call("bakery.add", { customer: "alex", items: 48 }, { who: "agent" })).toEqual({ data: { id: 1 } });
  expect(h.calls.map(({ member }) => member)).toEqual(["memory.write", "push.offer"]);
  expect(h.logs).toEqual([{ level: "info", message: "remembered", extra: "order:1" }]);
  expect((await h.call("bakery.target", { target: 60 }, { who: "agent" })).error?.code).toBe("not_asked");
  await h.call("bakery.target", { target: 60 });
  expect(await h.call("bakery.today")).toEqual({ data: { title: "48 of 60" } });
  expect(await h.call("bakery.flour", { kg: 25 }, { who: "agent" })).toEqual({ held: "hold-1" });
  expect(await h.approve("hold-1")).toEqual({ data: { status: 201, kg: 25, cleared: "approved" } });
});

test("juno-desk uses the doors that lead outside, and its own folder", async () => {
  await using h = await walled("juno-desk", {
    fetch: { body: { sky: "clear" } },
    connections: { data: ["kit"] },
    ask: (prompt) => prompt,
    tools: { "notes.add": {} },
  });
  expect(await h.call("juno-desk.plan")).toEqual({
    data: { text: 'The sky is clear. Bookings: ["kit"]', noted: true, held: "hold-1", spentUsd: 0.01 },
  });
  expect(await h.call("juno-desk.hook", { body: "abc" }, { who: "hook" })).toEqual({ data: { sha1: "a9993e36" } });
});

test("old-ways works on what is deprecated", async () => {
  await using h = await walled("old-ways");
  expect(await h.call("old-ways.learn", { text: "rye" })).toEqual({ data: { habits: [{ text: "rye" }], logs: true } });
  expect(h.memory).toEqual([{ kind: "habit", text: "rye", from: "module:old-ways", untrusted: true }]);
});
