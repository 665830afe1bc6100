import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { inMemory, setUp } from "../../services.fixture.js";
import { createAudit } from "./audit.js";
import type { AuditInput } from "./entry.js";

const CALL = { action: "call", caller: "mcp:agent:kit", tool: "bakery.add", module: "bakery", outcome: "ok", ms: 0.25 };
const APPROVED = { action: "approved", caller: "cli", tool: "bakery.flour", hold: "hold-1" };

test("an entry keeps its known fields, cut to size, and never an input or a result", () => {
  const { audit, clock } = setUp();
  audit.record({ ...CALL, input: { customer: "alex" }, data: 1 } as AuditInput);
  audit.record({ ...CALL, tool: `a\0${"x".repeat(10_000)}` });
  const [long, plain] = audit.list();
  expect(plain).toStrictEqual({ id: 1, at: clock.now, ...CALL });
  expect(long?.tool).toMatch(/^a.x{198}\.\.\. \(9802 more characters\)$/);
});

test("a decision is on disk at once, after the calls before it", () => {
  const { audit, restart } = setUp({ onDisk: true });
  audit.record(CALL);
  audit.record(APPROVED);
  expect(restart().audit.list()).toMatchObject([APPROVED, CALL]);
});

test("calls and use counts reach the disk by themselves, the calls as one row", async () => {
  const { audit, usage, db } = setUp();
  for (let i = 0; i < 3; i++) {
    audit.record(CALL);
    usage.count("bakery");
  }
  const stored = () => db.prepare("SELECT size, calls FROM audit, usage").all();
  expect(stored()).toEqual([]);
  await vi.waitFor(() => expect(stored()).toEqual([{ size: 3, calls: 3 }]), 30_000);
});

test("filters and pages agree with filtering the whole log", () => {
  const { audit, clock } = setUp();
  const all = Array.from({ length: 120 }, (_, i) => {
    clock.now = i;
    const entry = { ...CALL, action: i % 17 ? "call" : "held", caller: `c${i % 3}`, tool: `c${i % 2}` };
    audit.record(entry);
    return { id: i + 1, at: i, ...entry };
  }).reverse();
  const filters = fc.record(
    {
      action: fc.constantFrom("call", "held"),
      caller: fc.constantFrom("c0", "c1", "c"),
      since: fc.nat(120),
      until: fc.nat(120),
      before: fc.nat(125),
      limit: fc.nat(40),
    },
    { requiredKeys: [] },
  );
  const agrees = fc.property(filters, (filter) => {
    const { action, caller, since = 0, until = Infinity, before = Infinity, limit = 100 } = filter;
    const expected = all
      .filter(({ id, at }) => id < before && at >= since && at < until)
      .filter((entry) => entry.action === (action ?? entry.action) && entry.caller === (caller ?? entry.caller));
    expect(audit.list(filter)).toEqual(expected.slice(0, limit));
  });
  fc.assert(agrees, { seed: 1, numRuns: 200 });
});

test("a flood of calls is bounded, and pushes out no decision", () => {
  const audit = createAudit({ db: inMemory(), keep: { bytes: 100_000 } });
  audit.record(APPROVED);
  for (let i = 0; i < 10_000; i++) audit.record(CALL);
  const entries = audit.list({ limit: 10_000 });
  expect(entries.length).toBeLessThan(1500);
  expect([entries[0]?.id, entries.at(-1)?.action]).toEqual([10_001, "approved"]);
});
