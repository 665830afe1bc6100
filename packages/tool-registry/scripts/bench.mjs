// Times `execute` against a bare awaited call of the same handler. Build first, then: node scripts/bench.mjs
import { AllowListFloor, Approvals, Loader, Registry, Sessions } from "../dist/index.js";

const CALLS = 100_000;
const ROUNDS = 9;
const handler = async ({ kg }) => kg;
const call = { id: "c1", name: "bakery.stock", args: { kg: 1 }, sessionId: "s1" };

async function nanosecondsPerCall(run) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    for (let index = 0; index < CALLS; index++) await run();
    rounds.push(((performance.now() - start) * 1e6) / CALLS);
  }
  return rounds.sort((a, b) => a - b)[ROUNDS >> 1];
}

const patterns = [...Array.from({ length: 50 }, (_, index) => `other${index}.*`), "bakery.*"];
const loader = new Loader().layer([{ id: "tools", plugin: Registry }]);
const tools = (await loader.boot()).get("tools");
const params = { type: "object", required: ["kg"], properties: { kg: { type: "integer" } } };
tools.register({ name: call.name, description: "Stock", params, handler });

const bare = await nanosecondsPerCall(() => handler(call.args));
console.log(`bare awaited call: ${bare.toFixed(0)} ns`);
for (const row of [
  { id: "floor", plugin: AllowListFloor, config: { patterns } },
  { id: "sessions", plugin: Sessions },
  { id: "approvals", plugin: Approvals },
]) {
  const ctx = await loader.layer([row]).boot();
  if (ctx.has("sessions")) ctx.get("sessions").create("s1");
  const { error } = await tools.execute(call);
  if (error) throw new Error(error);
  const time = await nanosecondsPerCall(() => tools.execute(call));
  console.log(`plus ${row.id}: ${time.toFixed(0)} ns, ${(time / bare).toFixed(1)}x`);
}
