import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

it("runs a batch through the floor, an approval and the barrier, on the built package", () => {
  const output = execFileSync(process.execPath, [fileURLToPath(new URL("batch.js", import.meta.url))], {
    encoding: "utf8",
  });
  expect(output.trim().split("\n")).toEqual([
    "weighing rye",
    "weighing spelt",
    "weighed rye",
    "weighed spelt",
    'alex is asked: order {"flour":"rye","kg":25}',
    'alex is asked: order {"flour":"rye","kg":500}',
    "weighing rye",
    "weighed rye",
    "call-1: 4",
    "call-2: 12",
    "call-3: ordered",
    "call-4: order denied: that is too much",
    "call-5: close is not on the allow list",
    "call-6: 29",
  ]);
});
