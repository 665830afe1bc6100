import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { interleaved, milliseconds, type Sample } from "../measure.js";
import { runNode } from "../processes.js";
import { writeEchoModule } from "../sides/echo-module.js";
import { BAKERY, type Stage } from "../stage.js";
import type { Group } from "./group.js";

const priceRule = (index: number) => `export function price${index}(orders, { discount = 0 } = {}) {
  const large = orders.filter(({ items }) => items >= ${index});
  return large.reduce((sum, { items, each }) => sum + items * each, 0) * (1 - discount);
}
`;

/** A module whose entry file imports `files` others, of about 2 KB each. */
function moduleOf(stage: Stage, files: number): string {
  const dir = stage.folder("prices");
  const paths = Array.from({ length: files }, (_, index) => `./lib/prices${index}.js`);
  const code = Array.from({ length: 10 }, (_, index) => priceRule(index)).join("\n");
  mkdirSync(join(dir, "lib"));
  for (const path of paths) writeFileSync(join(dir, path), code);
  writeEchoModule(dir, "prices", paths.map((path) => `import "${path}";\n`).join(""));
  return dir;
}

export const check: Group = async (stage) => {
  const timeOf = (...args: string[]): Sample => {
    return () => milliseconds(() => runNode(args, stage.env));
  };
  const checking = (dir: string) => timeOf(stage.cli, "module", "check", dir);

  const { bakery, node } = await interleaved({ rounds: 21 }, { bakery: checking(BAKERY), node: timeOf("-e", "0") });
  const { none, some, many } = await interleaved(
    { rounds: 3 },
    { none: checking(moduleOf(stage, 0)), some: checking(moduleOf(stage, 200)), many: checking(moduleOf(stage, 2000)) },
  );
  // The fixed cost of a start is taken off both, or it would hide growth that is worse than linear.
  const growth = { unit: "ms", ours: many - none, base: some - none };
  return [
    { measure: "Check of the bakery, against node -e 0", unit: "ms", ours: bakery, base: node, target: { atMost: 4 } },
    { measure: "Check of 2,000 files, against 200", ...growth, target: { atMost: 10 } },
  ];
};
