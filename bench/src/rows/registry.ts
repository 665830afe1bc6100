import { AllowListFloor, Approvals, Loader, Registry, Sessions } from "@vyre/tool-registry";
import { interleaved, milliseconds, type Sample } from "../measure.js";
import type { Group } from "./group.js";

const CALLS = 100_000;
const CALL = { id: "c1", name: "bakery.stock", args: { kg: 1 }, sessionId: "s1" };
const handler = async ({ kg }: { kg: number }) => kg;

// The pattern that matches comes last.
const patterns = [...Array.from({ length: 50 }, (_, index) => `other${index}.*`), "bakery.*"];
const FLOOR = [
  { id: "tools", plugin: Registry },
  { id: "floor", plugin: AllowListFloor, config: { patterns } },
];
const APPROVALS = [
  { id: "sessions", plugin: Sessions },
  { id: "approvals", plugin: Approvals },
];

async function executing(rows: Parameters<Loader["layer"]>[0]): Promise<Sample> {
  const ctx = await new Loader().layer(rows).boot();
  const tools = ctx.get("tools");
  const params = { type: "object", required: ["kg"], properties: { kg: { type: "integer" } } };
  tools.register({ name: CALL.name, description: "Flour in stock", params, handler });
  if (ctx.has("sessions")) ctx.get("sessions").create(CALL.sessionId);
  const { error } = await tools.execute(CALL);
  if (error) throw new Error(error);
  return nanosecondsEach(async () => {
    for (let done = 0; done < CALLS; done++) await tools.execute(CALL);
  });
}

/** Each side brings its own loop. A shared one would slow the bare call, which V8 could no longer inline. */
function nanosecondsEach(loop: () => Promise<void>): Sample {
  return async () => ((await milliseconds(loop)) * 1e6) / CALLS;
}

export const registry: Group = async () => {
  const { bare, floor, approvals } = await interleaved(
    { rounds: 9, warmUps: 2 },
    {
      bare: nanosecondsEach(async () => {
        for (let done = 0; done < CALLS; done++) await handler(CALL.args);
      }),
      floor: await executing(FLOOR),
      approvals: await executing([...FLOOR, ...APPROVALS]),
    },
  );
  const against = { unit: "ns", base: bare };
  return [
    {
      measure: "Registry execute with the floor, against a bare call",
      ours: floor,
      ...against,
      target: { atMost: 20 },
    },
    { measure: "The same, with sessions and approvals too", ours: approvals, ...against },
  ];
};
