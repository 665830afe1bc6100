import { expect, test, vi } from "vitest";
import { flourHold, ORDER, openGate, refusal } from "../gate.fixture.js";
import { GATE_LIMITS, ruleFor } from "../index.js";

const BY = { by: "ask-1", recorded: true };

test("after a crash, a recorded run is unknown only if it had sent something", () => {
  const { gate, reopen } = openGate();
  gate.holds.begin(flourHold(1), BY);
  gate.holds.recordSent(gate.holds.begin(flourHold(2), BY), ORDER);
  const { holds } = reopen();
  expect(holds.fate("act-1", "mcp:agent:kit")).toMatchObject({ outcome: "failed", account: "Nothing was sent." });
  expect([1, 2].map((kg) => holds.unknownTwin(flourHold(kg, { caller: "mcp:agent:juno" })))).toEqual([
    undefined,
    "act-2",
  ]);
});

test("acts and holds page as one list, and a restore uses no id twice", () => {
  const { gate } = openGate();
  for (const kg of [1, 2]) gate.holds.begin(gate.holds.add(flourHold(kg)), BY);
  const { holds, next } = gate.holds.list({ state: "all", limit: 3 });
  expect([...holds, ...gate.holds.list({ state: "all", before: next }).holds].map(({ id }) => id).join()).toBe(
    "act-2,hold-2,act-1,hold-1",
  );
  const restored = openGate().gate;
  restored.afterRestore(...gate.lastIds());
  expect([restored.holds.begin(flourHold(), BY), restored.holds.add(flourHold()).id]).toEqual(["act-3", "hold-3"]);
});

test("one module's pending holds have a total size, and a list leaves out what is large", () => {
  const { holds } = openGate().gate;
  const body = new Uint8Array(GATE_LIMITS.moduleBytes / 4);
  for (const kg of [1, 2, 3]) holds.add(flourHold(kg, { body }));
  expect(refusal(() => holds.add(flourHold(4, { body }))).message).toContain("128 MB of pending holds");
  holds.reject("hold-1");
  const { id } = holds.add(flourHold(4, { content: "x".repeat(100_000) }));
  expect(holds.list().holds[0]).toMatchObject({ content: null, cut: true });
  expect(holds.get(id).content).toHaveLength(100_000);
});

test("old decided holds are pruned, but not one that waits or is unknown and not dismissed", () => {
  const { gate, db } = openGate();
  const { holds } = gate;
  holds.add(flourHold(1));
  holds.reject(holds.add(flourHold(2)).id);
  for (const outcome of ["done", "unknown", "unknown"])
    holds.settle(holds.begin(flourHold(), BY), outcome, { data: null });
  holds.dismiss("act-3");
  holds.add(flourHold(3));
  db.exec(`UPDATE gate_holds SET place = place + ${GATE_LIMITS.keptHolds} WHERE id = 3`);
  holds.add(flourHold(4));
  expect(holds.list({ state: "all" }).holds.map(({ id }) => id)).toEqual(["hold-4", "hold-3", "act-2", "hold-1"]);
});

test("an outcome that the disk refuses reads true at once, and is stored when there is room", () => {
  const { gate, db, reopen } = openGate();
  const { id } = gate.holds.claim(gate.holds.add(flourHold()).id);
  db.exec("PRAGMA query_only = 1");
  expect(() => gate.holds.settle(id, "done", { data: 7 })).toThrow();
  expect(gate.holds.get(id)).toMatchObject({ outcome: "done", result: { data: 7 } });
  const listener = vi.fn();
  gate.onChange(listener);
  db.exec("PRAGMA query_only = 0");
  gate.holds.list();
  expect(listener).toHaveBeenCalledExactlyOnceWith({ subject: "hold", id, change: "settled" });
  expect(reopen().holds.get(id).outcome).toBe("done");
});

test("a GraphQL rule covers only its operation and fields, and no wildcard reaches a GraphQL path", () => {
  const { gate } = openGate();
  const post = (path, type?, ...fields) => ({
    module: "notes",
    method: "POST",
    url: `https://api.notes.example${path}`,
    graphql: type && [{ type, fields }],
  });
  const request = ruleFor(post("/graphql", "mutation", "pinNote", "addNote"));
  expect(request).toBe("POST api.notes.example/graphql mutation addNote,pinNote");
  gate.asks.add({ tool: "notes", request });
  gate.asks.add({ tool: "notes", request: "POST https://api.notes.example/*" });
  const tried = [
    post("/graphql", "mutation", "addNote"),
    post("/search"),
    post("/graphql", "mutation", "addNote", "dropNotes"),
    post("/graphql"),
    post("/..%2Fadmin"),
    { ...post("/search"), module: "bakery" },
  ];
  expect(tried.map((one) => gate.covers(one)?.id)).toEqual(["ask-1", "ask-2", ...Array(4).fill(undefined)]);
  expect(gate.removeModule("notes").asks).toEqual(["ask-1", "ask-2"]);
  expect(ruleFor(post("/*"))).toBe("POST api.notes.example/%2A");
});

test.each([
  "POST",
  "GET a.example/x",
  "POST a.example/x?y=1",
  "POST a.example/x*",
  "POST *.example/x",
  "POST a.example/graphql",
])("%s is refused as a rule", (request) =>
  expect(refusal(() => openGate().gate.asks.add({ tool: "notes", request })).code).toBe("bad_input"),
);
