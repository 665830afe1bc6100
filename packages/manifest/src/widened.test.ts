import { coversEvent, type Manifest, type ToolEntry } from "@vyre/contract";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BAKERY } from "./bakery.fixture.js";
import { capabilities, coversHost, toolEntries, widened } from "./index.js";

const withTool = (more: Partial<ToolEntry>): Manifest => ({
  ...BAKERY,
  does: { tools: [{ name: "bakery.a", ...more }] },
});

test("tool entries are objects with a reach", () => {
  expect(toolEntries({ does: { tools: ["bakery.a", { name: "bakery.b", reach: "hook" }] } })).toStrictEqual([
    { name: "bakery.a", reach: "anyone" },
    { name: "bakery.b", reach: "hook" },
  ]);
});

test.each<[Partial<ToolEntry>, Partial<ToolEntry>, object[]]>([
  [{ reach: "asked" }, {}, [{ kind: "reach", from: "asked", to: "anyone" }]],
  [{}, { reach: "hook" }, [{ kind: "reach" }]],
  [{ outward: "pay" }, {}, [{ kind: "outward", from: "pay", to: null }]],
  [{ outward: "send" }, { outward: "delete" }, [{ kind: "outward" }]],
  [{}, { cost: "paid" }, [{ kind: "cost" }]],
  [{ cost: "paid" }, { reach: "asked", summary: "new words" }, []],
])("a tool going from %j to %j widens by %j", (before, after, found) => {
  expect(widened(withTool(before), withTool(after))).toMatchObject(found);
});

test("from nothing, every kind of door is a widening", () => {
  const kinds = new Set(widened({ name: "bakery", version: "0.0.1" }, BAKERY).map(({ kind }) => kind));
  expect([...kinds].join(" ")).toBe(
    "tool host credential connection call subscription memory notice slot command spend",
  );
});

const some = <Item>(...items: Item[]) => fc.subarray(items);
const maybe = <Item>(...items: Item[]) => fc.constantFrom(undefined, ...items);
const tool = fc.record({
  name: fc.constantFrom("bakery.a", "bakery.b"),
  reach: maybe("anyone", "asked", "modules", "hook"),
  outward: maybe("pay", "send"),
  cost: maybe("paid"),
});
const credential = fc.record({
  id: fc.constant("key"),
  provider: fc.constantFrom("one", "two"),
  item: maybe("key", "other"),
});
const manifests = fc.record({
  name: fc.constant("bakery"),
  does: fc.record({ tools: fc.uniqueArray(tool, { selector: ({ name }) => name, maxLength: 2 }) }),
  watches: fc.record({ on: some("*", "a.*", "a.b") }),
  needs: fc.record({
    network: some("a.example", "a.example:443", "*.a.example", "b.a.example", "*.b.a.example", "b.a.example:81"),
    tools: some("notes.add", "gate.request"),
    credentials: fc.array(credential, { maxLength: 1 }),
    connections: some({ provider: "shop" }),
    spend: maybe({ dailyUsd: 0 }, { dailyUsd: 1 }),
  }),
  teaches: fc.record({ memory: some("note", "fact") }),
  shows: fc.record({ notices: some("ready") }),
}) as fc.Arbitrary<Manifest>;

const CALLERS = { anyone: ["person", "agent", "module", "vyre"], asked: ["person"], modules: ["vyre"], hook: ["hook"] };

/** Every concrete thing that a module could do, listed with no notion of a diff. */
function powers({ does, needs, watches, teaches, shows }: Manifest): string[] {
  const hosts = ["a.example", "b.a.example", "c.a.example", "c.b.a.example", "b.a.example:81"];
  return [
    ...toolEntries({ does }).flatMap(({ name, reach, outward, cost }) => [
      ...CALLERS[reach].map((caller) => `${caller} calls ${name}`),
      `${name} acts as ${outward}`,
      ...(cost ? [`${name} costs`] : []),
    ]),
    ...hosts.filter((host) => needs?.network?.some((entry) => coversHost(entry, host))),
    ...["a.b", "a.c", "b.c"].filter((type) => watches?.on?.some((pattern) => coversEvent(pattern, type))),
    ...(needs?.credentials ?? []).map(({ id, provider, item = id }) => `${id} ${provider} ${item}`),
    ...(needs?.connections ?? []).map(({ provider }) => provider),
    ...[0, 1].filter((usd) => usd <= (needs?.spend?.dailyUsd ?? -1)).map((usd) => `spends ${usd}`),
    ...[needs?.tools, teaches?.memory, shows?.notices].flatMap((names) => names ?? []),
  ];
}

test("an update widens exactly when the module could do something that it could not before", () => {
  const part = fc.constantFrom(
    ...(["does", "watches", "teaches", "shows", "network", "tools", "credentials", "connections", "spend"] as const),
  );
  const property = fc.property(manifests, manifests, part, (before, other, key) => {
    const pick = (from: object = {}) => Object.fromEntries(Object.entries(from).filter(([name]) => name === key));
    const after = { ...before, ...pick(other), needs: { ...before.needs, ...pick(other.needs) } };
    const gains = powers(after).some((power) => !powers(before).includes(power));
    expect(widened(before, after).length > 0).toBe(gains);
    expect(widened(JSON.parse(JSON.stringify(capabilities(before))), capabilities(after))).toEqual(
      widened(before, after),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
