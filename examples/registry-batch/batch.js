import { setTimeout as sleep } from "node:timers/promises";
import { AllowListFloor, Approvals, Loader, Registry, runCalls, Sessions } from "@vyre/tool-registry";

const loader = new Loader().layer([
  { id: "sessions", plugin: Sessions }, // with config: { path }, policy and approvals survive a restart
  { id: "tools", plugin: Registry },
  { id: "allow_list", plugin: AllowListFloor, config: { patterns: ["stock", "order"] } },
  { id: "approvals", plugin: Approvals },
]);
const ctx = await loader.boot();
const tools = ctx.get("tools");
const pantry = { rye: 4, spelt: 12 };
const flour = { enum: ["rye", "spelt"] };

tools.register({
  name: "stock",
  description: "How many kilograms of a flour are left",
  params: { type: "object", required: ["flour"], properties: { flour } },
  concurrency: "parallel",
  async handler({ flour }) {
    console.log(`weighing ${flour}`);
    await sleep(10);
    console.log(`weighed ${flour}`);
    return pantry[flour];
  },
});
tools.register({
  name: "order",
  description: "Order flour",
  params: { type: "object", required: ["flour", "kg"], properties: { flour, kg: { type: "integer", minimum: 1 } } },
  mutating: true,
  approval: "policy",
  handler({ flour, kg }) {
    pantry[flour] += kg;
    return "ordered";
  },
});
tools.register({ name: "close", description: "Close the bakery", mutating: true, handler: () => "closed" });

// A real program would show the request to a person. This stands in for alex.
ctx.on("approval/requested", ({ requestId, name, args }) => {
  console.log(`alex is asked: ${name} ${JSON.stringify(args)}`);
  if (args.kg <= 50) ctx.get("approvals").approve(requestId);
  else ctx.get("approvals").deny(requestId, "that is too much");
});

ctx.get("sessions").create("morning");
const calls = [
  ["stock", { flour: "rye" }], // these two run together
  ["stock", { flour: "spelt" }],
  ["order", { flour: "rye", kg: 25 }], // approved
  ["order", { flour: "rye", kg: 500 }], // refused
  ["close", {}], // stopped by the floor
  ["stock", { flour: "rye" }], // waits for the order, so it sees it
].map(([name, args], index) => ({ id: `call-${index + 1}`, name, args, sessionId: "morning" }));

for (const { id, content, error } of await runCalls(ctx, calls)) console.log(`${id}: ${error ?? content}`);
await loader.shutdown();
