import { expect } from "vitest";
import type { Harness } from "../index.js";
import { onBothLinks, use } from "./both-links.fixture.js";

const codeOf = async (h: Harness, ...args: Parameters<Harness["call"]>) => (await h.call(...args)).error?.code;
const AGENT = { who: "agent" } as const;

onBothLinks("reach decides who may call, before input is looked at", {}, async (h) => {
  expect(await codeOf(h, "puppet.missing")).toBe("no_such_tool");
  expect(await codeOf(h, "puppet.inner", {}, { who: "module" })).toBe("not_declared");
  for (const who of ["person", "agent"] as const)
    for (const tool of ["puppet.inner", "puppet.hook"]) expect(await codeOf(h, tool, {}, { who })).toBe("no_such_tool");
  expect(await codeOf(h, "puppet.meta", {}, { who: "hook" })).toBe("no_such_tool");
  expect(await codeOf(h, "puppet.asked", {}, AGENT)).toBe("not_asked");
  expect(await codeOf(h, "puppet.asked", {}, { who: "module" })).toBe("denied");
  expect(await h.call("puppet.asked", {}, { ...AGENT, asked: true })).toEqual({
    error: { code: "bad_input", message: "input.id is required" },
  });
  expect(await codeOf(h, "puppet.pay", { kg: 0 }, AGENT)).toBe("bad_input");
  expect(h.holds).toEqual([]);
});

onBothLinks("meta comes from the entrance, never from input", {}, async (h) => {
  const meta = async (...args: Parameters<Harness["call"]>) => (await h.call(...args)).data;
  const forged = { id: 1, who: "person", asked: true };
  expect(await meta("puppet.meta")).toEqual({ caller: "deck", who: "person", asked: false });
  expect(await meta("puppet.meta", {}, { who: "slot" })).toEqual({
    caller: "deck",
    who: "person",
    asked: false,
    slot: true,
  });
  expect(await meta("puppet.meta", forged, { who: "module", module: "notes" })).toEqual({
    caller: "module:notes",
    who: "module",
    asked: false,
  });
  expect(await meta("puppet.hook", forged, { who: "hook" })).toEqual({ caller: "hook", who: "hook", asked: false });
  expect(await meta("puppet.asked", forged, { ...AGENT, asked: true, project: "ovens", thread: "t1" })).toEqual({
    caller: "mcp:agent:kit",
    who: "agent",
    agent: "kit",
    asked: true,
    project: "ovens",
    thread: "t1",
  });
});

onBothLinks("an outward tool runs for the person or their ask, and is held for anyone else", {}, async (h) => {
  const steps = [["log.info", "entered"]];
  for (const [index, who] of (["agent", "module", "slot"] as const).entries())
    expect(await h.call("puppet.pay", { steps }, { who })).toEqual({ held: `hold-${index + 1}` });
  expect(await h.call("puppet.pay", { steps }, AGENT)).toEqual({ held: "hold-1" });
  expect(h.holds[0]).toStrictEqual({
    id: "hold-1",
    kind: "pay",
    via: "puppet.pay",
    content: { steps },
    who: "agent",
    state: "held",
  });
  expect(h.logs).toEqual([]);
  expect(await h.call("puppet.pay")).toMatchObject({ data: { meta: { gate: "person" } } });
  expect(await h.call("puppet.pay", {}, { ...AGENT, asked: true })).toMatchObject({
    data: { meta: { gate: "asked" } },
  });
});

onBothLinks("a hold is decided once, and a bad edit leaves it waiting", {}, async (h) => {
  await h.call("puppet.pay", { kg: 25 }, AGENT);
  expect((await h.approve("hold-1", { kg: 0 })).error?.code).toBe("bad_input");
  expect(await h.approve("hold-1", { kg: 10 })).toEqual({
    data: { meta: { caller: "module:gate", who: "module", asked: false, gate: "approved" }, answers: [] },
  });
  for (const id of ["hold-1", "hold-9"]) {
    expect((await h.approve(id)).error?.code).toBe("not_found");
    expect((await h.reject(id)).error?.code).toBe("not_found");
  }
  await h.call("puppet.pay", { kg: 5 }, AGENT);
  await h.reject("hold-2");
  expect(await codeOf(h, "puppet.pay", { kg: 5 }, AGENT)).toBe("declined");
  expect(h.holds).toMatchObject([{ state: "approved", content: { kg: 10 } }, { state: "rejected" }]);
});

onBothLinks("a thrown error keeps only a short lowercase code", {}, async (h) => {
  expect(await h.call("puppet.throw", { code: "sold_out" })).toEqual({
    error: { code: "sold_out", message: "no flour" },
  });
  for (const code of ["ENOENT", 7, undefined]) expect(await codeOf(h, "puppet.throw", { code })).toBe("failed");
});

onBothLinks(
  "ctx.call reaches listed tools as a module, to a depth of eight",
  {
    tools: {
      "notes.add": { run: (input, { caller }) => ({ input, caller }) },
      "notes.wipe": { reach: "asked" },
      "notes.inner": { reach: "modules" },
    },
  },
  async (h) => {
    const others = ["notes.wipe", "notes.inner", "memory.search", "mail.send", "notes.other"];
    expect(
      await use(h, ["call", "notes.add", { id: 1 }], ...others.map((tool): [string, string] => ["call", tool])),
    ).toMatchObject([
      { data: { input: { id: 1 }, caller: "module:puppet" } },
      ...["denied", "not_declared", "not_declared", "no_such_tool"].map((code) => ({ error: { code } })),
      { threw: "undeclared" },
    ]);
    expect(h.calls[0]).toStrictEqual({ member: "call", tool: "notes.add", input: { id: 1 } });
    expect(await h.call("puppet.deep")).toEqual({ data: { code: "limit", depth: 8 } });
  },
);
