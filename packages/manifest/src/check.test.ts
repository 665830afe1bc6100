import fc from "fast-check";
import { Compile } from "typebox/schema";
import { expect, test } from "vitest";
import { BAKERY } from "./bakery.fixture.js";
import {
  checkManifest,
  checkManifestFull,
  manifestFindings,
  SCHEMA,
  schemaProblems,
  settingProblem,
  wordingFindings,
} from "./index.js";
import { WATCHER_SCHEMA } from "./schema.js";

test("a full manifest has nothing to report", () => {
  expect(checkManifestFull(BAKERY)).toEqual({ problems: [], warnings: [] });
});

test("the schemas for editors are valid JSON Schema", () => {
  expect([SCHEMA, WATCHER_SCHEMA].flatMap(schemaProblems)).toEqual([]);
});

test("one run reports every problem, however many", () => {
  const tools = Array.from({ length: 30 }, (_, n) => ({ name: `bakery.t${n}`, reach: n }));
  expect(checkManifest({ ...BAKERY, does: { tools }, shows: {} })).toHaveLength(30);
});

test.each([
  [{ vyre: 1 }, 'Put it in quotes: "1".'],
  [{ roles: "box" }, "Put it in square brackets."],
  [{ roles: ["Mac"] }, 'Write "mac".'],
  [{ Roles: ["mac"] }, 'Write "roles".'],
  [{ needs: { network: ["API.flourco.example"] } }, 'Write "api.flourco.example".'],
  [{ needs: { network: ["api.FlourCo.example"] } }, 'Write "api.flourco.example".'],
  [{ needs: { spend: { dailyUsd: "0.5" } } }, "Remove the quotes: 0.5."],
  [{ needs: { network: ["https://api.FlourCo.example/v1"] } }, 'Write "api.flourco.example".'],
  [{ watches: { emits: ["bakery.orderAdded"] } }, 'Write "bakery.order-added".'],
  [{ settings: [{ key: "bakery.target", label: "Target", type: "integer" }] }, 'Write "int".'],
  [
    { does: { tools: [{ name: "bakery.flour", outward: true }] }, shows: {} },
    'Write one of "send", "post", "pay", "delete".',
  ],
  [{ needs: { spend: 1 } }, 'Write it as { "dailyUsd": ... }.'],
  [{ needs: { connections: ["mail"] } }, 'Write it as { "provider": "...", "purpose": "..." }.'],
  [{ settings: { target: 40 } }, 'Write it as [{ "key": "...", "label": "...", "type": "..." }].'],
])("the fix for %j is: %s", (change, fix) => {
  expect(manifestFindings({ ...BAKERY, ...change })).toMatchObject([{ fix }]);
});

test("a lenient check only warns of old forms, and still refuses what is unsafe", () => {
  const old = { name: "bakery", version: "0.1.0", does: { tools: ["bakery.add"] } };
  expect(checkManifest(old)).toHaveLength(3);
  expect(checkManifestFull(old, { lenient: true })).toEqual({ problems: [], warnings: checkManifest(old) });
  expect(checkManifest({ ...old, does: { tools: ["gate.approve"] } }, { lenient: true })).toHaveLength(1);
  expect(checkManifest({ ...old, does: { tools: ["bakery.No Good"] } }, { lenient: true })).toHaveLength(1);
});

function* slots(value: unknown): Generator<[Record<string, unknown>, string]> {
  if (typeof value !== "object" || value === null) return;
  for (const [key, child] of Object.entries(value)) {
    yield [value as Record<string, unknown>, key];
    yield* slots(child);
  }
}

test("whatever replaces any value, the check answers, and never passes what the schema refuses", () => {
  const validator = Compile(SCHEMA);
  const replacement = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, "", [null], [{}], ["a"], { a: null }),
  );
  const property = fc.property(fc.array(fc.tuple(fc.nat(), replacement), { minLength: 1, maxLength: 3 }), (changes) => {
    const manifest = structuredClone(BAKERY);
    for (const [pick, value] of changes) {
      const all = [...slots(manifest)];
      const [owner = {}, key = ""] = all[pick % all.length] ?? [];
      owner[key] = structuredClone(value);
    }
    const plain = JSON.parse(JSON.stringify(manifest));
    if (checkManifest(plain).length === 0) expect(validator.Check(plain)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 800 });
});

test.each([
  ["mail kit@shop.internal", "shop.internal"],
  ["see https://shop.internal/a", "shop.internal"],
  ["ask Juniper  Studio.", "Juniper Studio"],
  ["kit@example.com, https://a.test, https://wiki.internal/page.io, notes.add, bakery.dev, kitchen", undefined],
])("in the example %j, what is not of the sample world is %s", (text, name) => {
  const exampleOf = {
    name: "bakery",
    needs: { network: ["wiki.internal:8443"] },
    "x-private-words": ["Juniper Studio", "itch", "!"],
  };
  const messages = wordingFindings({ to: [text] }, { where: "input", exampleOf }).map(({ message }) => message);
  expect(messages).toEqual(name ? [`input.to[0] names a real person or business (${name})`] : []);
});

test.each([
  [{ type: "int" }, 2, 1.5, "a whole number"],
  [{ type: "int", min: 1 }, 1, 0, "at least 1"],
  [{ type: "number", max: 1 }, 0.5, 2, "at most 1"],
  [{ type: "number" }, 0, Number.NaN, "a number"],
  [{ type: "bool" }, false, "true", "true or false"],
  [{ type: "string" }, "", null, "a string"],
  [{ type: "object" }, {}, [], "an object"],
  [{ type: "enum", enum: ["rye"] }, "rye", "oat", 'one of "rye"'],
  [{ type: "enum", choices: ["rye"] }, "rye", "oat", 'one of "rye"'],
  [{ type: "list", enum: ["rye"] }, ["rye"], ["rye", "oat"], 'only "rye"'],
])("the setting %j takes %j and refuses %j", (rules, good, bad, says) => {
  const entry = { key: "bakery.a", ...rules };
  expect(settingProblem(entry, good)).toBeUndefined();
  expect(settingProblem(entry, bad)).toContain(says);
});

test("the deprecated apiVersion still names the contract, with a warning", () => {
  const { vyre: _, ...rest } = BAKERY;
  const codes = (apiVersion: number) => manifestFindings({ ...rest, apiVersion }).map(({ code }) => code);
  expect(codes(1)).toEqual(["deprecated"]);
  expect(codes(2)).toEqual(["unsupported-contract"]);
  expect(codes(0)).toContain("vyre-required");
});
