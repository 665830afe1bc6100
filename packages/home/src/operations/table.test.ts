import { expect, test } from "vitest";
import type { Operation } from "./operation.js";
import { createOperations } from "./table.js";

const tools = [
  { name: "bakery.orders", reach: "anyone" },
  { name: "bakery.target", reach: "asked" },
  { name: "bakery.flour", reach: "anyone", outward: "pay" },
];
const core = {
  host: { tool: (wanted) => tools.find(({ name }) => name === wanted) },
  wall: { kind: "bubblewrap" },
} as never;
const table: Record<string, Operation> = createOperations(core, {} as never, undefined, undefined, undefined);

test("whatever acts outside or changes what is allowed always needs the person", () => {
  const guarded = `gate.approve gate.dismiss asks.add refusals.allow undo.run module.add module.update module.rollback
    module.enable module.remove vault.set vault.login server.login vault.remove vault.passphrase vault.reset hosts.map hosts.unmap connections.add
    connections.mark model.set settings.set backup restore`.split(/\s+/);
  expect(guarded.filter((name) => !table[name] || table[name].presence !== undefined)).toEqual([]);
});

test.each([
  ["call", { tool: "bakery.orders", confirmed: true }, false],
  ["call", { tool: "bakery.target" }, true],
  ["call", { tool: "bakery.target", as: "agent" }, false],
  ["call", { tool: "bakery.flour" }, false],
  ["call", { tool: "bakery.flour", confirmed: true }, true],
  ["slot.call", { tool: "bakery.target" }, true],
  ["slot.call", { tool: "bakery.flour" }, false],
  ["said", { words: "order flour" }, true],
  ["said", { words: "order flour", hook: true }, false],
  ["module.stage", { source: "bakery" }, false],
  ["module.stage", { source: "bakery", trusted: true }, true],
])("%s with %j needs presence: %s", (name, input, needed) => {
  const rule = table[name]?.presence;
  expect(typeof rule === "function" && rule(input)).toBe(needed);
});
