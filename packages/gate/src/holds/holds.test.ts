import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY, flourHold, MINUTE, ORDER, openGate, refusal } from "../gate.fixture.js";

describe("holding", () => {
  test("a hold keeps everything that it was given, hostile text included", () => {
    const { gate, clock } = openGate();
    const note = `${"x".repeat(2000)}\n\u001b[2K\u202e\0\ud800`;
    const proposal = flourHold(25, {
      content: { note, to: "juno" },
      caller: "module:kit\0x",
      who: "module",
      codeHash: "abc",
      proposedBy: "planner",
      origin: "hook",
      project: "north\0wind",
      thread: "t",
      words: { to: "the mill", why: note },
      credentials: [{ id: "supplier", hosts: ["api.flourco.example"] }],
      connections: ["mill"],
      hosts: ["prices.example"],
    });
    const hold = gate.holds.get(gate.holds.add(proposal).id);
    const times = { at: clock.time, expiresAt: clock.time + 7 * DAY };
    expect(hold).toStrictEqual({ ...proposal, ...times, id: "hold-1", state: "held", heard: [] });
    expect(JSON.stringify(hold.content)).toBe(JSON.stringify(proposal.content));
  });

  test("a repeat gets the same hold, whatever the order of keys, until its run has ended", () => {
    const { holds } = openGate().gate;
    const add = (content: unknown) => holds.add(flourHold(0, { content })).id;
    expect([add({ a: 1, b: { c: 2, d: 3 } }), add({ b: { d: 3, c: 2 }, a: 1 })]).toEqual(["hold-1", "hold-1"]);
    holds.claim("hold-1");
    expect(add({ a: 1, b: { c: 2, d: 3 } })).toBe("hold-1");
    holds.settle("hold-1", "done", { data: null });
    expect(add({ a: 1, b: { c: 2, d: 3 } })).toBe("hold-2");
  });

  test("another caller, project, tool or header is another hold", () => {
    const { holds } = openGate().gate;
    const others = [{}, { caller: "mcp:agent:juno" }, { project: "p" }, { via: "bakery.yeast" }];
    const headers = ["1", "2"].map((value) => ({ content: { headers: { "x-dry-run": value } } }));
    const ids = [...others, ...headers].map((rest) => holds.add(flourHold(25, rest)).id);
    expect(new Set(ids).size).toBe(6);
  });

  test("repeating a rejected call is declined for ten minutes, with no new card", () => {
    const { gate, clock } = openGate();
    gate.holds.reject(gate.holds.add(flourHold()).id, "we have\nenough");
    clock.time += 10 * MINUTE - 1;
    expect(refusal(() => gate.holds.add(flourHold()))).toEqual({
      code: "declined",
      message: 'the person rejected this as hold-1 ("we have\\nenough"). Do not try it again',
    });
    expect(gate.holds.list().holds).toEqual([]);
    clock.time += 1;
    expect(gate.holds.add(flourHold()).id).toBe("hold-2");
  });

  test("a caller has at most 200 pending holds, and others carry on", () => {
    const { holds } = openGate().gate;
    for (let kg = 1; kg <= 200; kg++) holds.add(flourHold(kg));
    expect(refusal(() => holds.add(flourHold(201)))).toEqual({
      code: "limit",
      message: expect.stringContaining("200"),
    });
    expect(holds.add(flourHold(7)).id).toBe("hold-7");
    expect(holds.add(flourHold(1, { caller: "mcp:agent:juno" })).id).toBe("hold-201");
    holds.reject("hold-1");
    expect(holds.add(flourHold(201)).id).toBe("hold-202");
  });

  test("bad input is refused and stores nothing", () => {
    const { holds } = openGate().gate;
    expect(refusal(() => holds.add(flourHold(1, { content: { kg: 1n } }))).code).toBe("bad_input");
    expect(refusal(() => holds.add(flourHold(1, { caller: "" }))).code).toBe("bad_input");
    expect(refusal(() => holds.add(flourHold(1, { content: "x".repeat(6 * 2 ** 20) }))).code).toBe("limit");
    expect(holds.add(flourHold()).id).toBe("hold-1");
    for (const id of ["hold-2", "hold-01", "1", "ask-1", "hold-1\n", ""]) {
      expect(refusal(() => holds.claim(id)).code).toBe("not_found");
    }
  });
});

describe("deciding", () => {
  test("of two approvals one wins, and the loser hears that it was already decided", () => {
    const { gate, reopen } = openGate();
    const other = reopen();
    const { id } = gate.holds.add(flourHold());
    other.holds.pending(id);
    expect(gate.holds.claim(id)).toMatchObject({ state: "approved", outcome: "running" });
    for (const late of [other.holds.claim, other.holds.reject, other.holds.pending]) {
      expect(refusal(() => late(id))).toEqual({
        code: "not_found",
        message: expect.stringContaining("already decided"),
      });
    }
  });

  test("the agent is told of an edit, and reads the result", () => {
    const { holds } = openGate().gate;
    const { id } = holds.add(flourHold(25));
    expect(refusal(() => holds.claim(id, { kg: 1n })).code).toBe("bad_input");
    expect(holds.claim(id, { kg: 10 }).content).toEqual({ kg: 10 });
    holds.settle(id, "done", { data: { ordered: true } });
    expect(holds.fate(id, "mcp:agent:kit")).toStrictEqual({
      id,
      via: "bakery.flour",
      state: "approved",
      outcome: "done",
      edited: true,
      content: { kg: 10 },
      original: { kg: 25 },
      result: { data: { ordered: true } },
    });
  });

  test("an edit that changes nothing is no edit", () => {
    const { holds } = openGate().gate;
    expect(holds.claim(holds.add(flourHold(25)).id, { kg: 25 })).not.toHaveProperty("original");
  });

  test("only a hold's caller and its origins read its fate", () => {
    const { holds } = openGate().gate;
    for (const origin of ["mcp:agent:kit", "mcp:agent:juno"])
      holds.add(flourHold(1, { caller: "module:bakery", origin }));
    for (const reader of ["module:bakery", "mcp:agent:kit", "mcp:agent:juno"]) {
      expect(holds.fate("hold-1", reader).state).toBe("held");
    }
    expect(refusal(() => holds.fate("hold-1", "mcp:agent:alex")).code).toBe("not_found");
  });

  test("a hold expires after seven days, and can then be made afresh", () => {
    const { gate, clock } = openGate();
    const { id } = gate.holds.add(flourHold());
    clock.time += 7 * DAY - 1;
    expect(gate.holds.get(id).state).toBe("held");
    clock.time += 1;
    expect(refusal(() => gate.holds.claim(id)).message).toContain("expired");
    expect(gate.holds.add(flourHold()).id).toBe("hold-2");
  });
});

describe("outcomes", () => {
  test("after a restart a pending hold still waits, and a running one is unknown for good", () => {
    const folder = mkdtempSync(join(tmpdir(), "vyre-gate-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const before = openGate(join(folder, "state.db"));
    before.gate.holds.add(flourHold(1));
    before.gate.holds.claim(before.gate.holds.add(flourHold(2)).id);
    before.gate.holds.recordSent("hold-2", ORDER);
    before.db.close();

    const { holds } = openGate(join(folder, "state.db")).gate;
    expect(holds.claim("hold-1").content).toEqual({ kg: 1 });
    expect(holds.unknown()).toMatchObject([
      { id: "hold-2", sent: [ORDER], result: { error: { code: "outcome_unknown" } } },
    ]);
    expect(refusal(() => holds.claim("hold-2")).code).toBe("not_found");
    expect(holds.settle("hold-2", "done", { data: 1 }).outcome).toBe("unknown");
    expect(holds.dismiss("hold-2")).toMatchObject({ outcome: "unknown", dismissed: true });
    expect(holds.unknown()).toEqual([]);
    expect(holds.add(flourHold(3)).id).toBe("hold-3");
  });

  test("a hold that was not approved has nothing to settle, send or dismiss", () => {
    const { holds } = openGate().gate;
    const { id } = holds.add(flourHold());
    expect(refusal(() => holds.settle(id, "done", { data: 1 })).code).toBe("bad_input");
    expect(refusal(() => holds.dismiss(id)).code).toBe("bad_input");
    expect(holds.recordSent(id, ORDER)).toBe(false);
  });

  test("a result that cannot be kept does not lose the outcome", () => {
    const { holds } = openGate().gate;
    const { id } = holds.claim(holds.add(flourHold()).id);
    expect(holds.settle(id, "done", { data: 1n })).toMatchObject({
      outcome: "done",
      result: { error: { code: "bad_input" } },
    });
  });
});

test("pages run from the newest hold to the oldest, with none twice", () => {
  const { holds } = openGate().gate;
  for (let kg = 1; kg <= 5; kg++) holds.add(flourHold(kg));
  holds.reject("hold-4");
  const first = holds.list({ limit: 2 });
  expect(first).toMatchObject({ holds: [{ id: "hold-5" }, { id: "hold-3" }], next: "hold-3" });
  expect(holds.list({ limit: 2, before: first.next })).toEqual({ holds: [holds.get("hold-2"), holds.get("hold-1")] });
  expect(holds.list({ state: "all" }).holds).toHaveLength(5);
  expect(holds.list({ state: "rejected" }).holds).toMatchObject([{ id: "hold-4" }]);
  for (const query of [{ limit: 0 }, { before: "x" }, { state: "done" as never }]) {
    expect(refusal(() => holds.list(query)).code).toBe("bad_input");
  }
});
