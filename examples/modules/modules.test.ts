import { readdirSync } from "node:fs";
import { runModuleTests } from "@vyre/module-sdk/kit";
import { expect, test } from "vitest";

const HERE = new URL(".", import.meta.url);
const modules = readdirSync(HERE, { withFileTypes: true }).filter(
  (entry) => entry.isDirectory() && entry.name !== "node_modules",
);

test.each(modules.map(({ name }) => name))("%s passes check, conformance and its own tests", async (name) => {
  // The limit on `start` has its own tests. Here a busy machine must not trip it.
  const { failures, findings, tests } = await runModuleTests(new URL(name, HERE), { timing: { startMs: 30_000 } });
  expect(failures).toEqual([]);
  expect(findings.filter(({ code }) => code !== "no-wall")).toEqual([]);
  expect(tests.pass).toBeGreaterThan(0);
});
