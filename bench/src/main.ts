import { cpus, loadavg } from "node:os";
import { format, HEADING, verdictOf } from "./report.js";
import { bakery } from "./rows/bakery.js";
import { calls, library } from "./rows/calls.js";
import { check } from "./rows/check.js";
import { memory } from "./rows/memory.js";
import { registry } from "./rows/registry.js";
import { scale } from "./rows/scale.js";
import { servers } from "./rows/servers.js";
import { start } from "./rows/start.js";
import { walls } from "./rows/walls.js";
import { wire } from "./rows/wire.js";
import { type Home, makeHome } from "./sides/home.js";
import { openStage } from "./stage.js";

// `scale` comes before `bakery`, whose orders would slow the small home that it compares with.
const GROUPS = Object.entries({ registry, check, start, walls, calls, library, memory, scale, bakery, wire, servers });

const names = GROUPS.map(([name]) => name);
const wanted = process.argv.slice(2);
if (wanted.some((name) => !names.includes(name))) {
  console.error(`Usage: npm run bench -- [${names.join("] [")}]`);
  process.exit(2);
}

const stage = openStage();
let home: Promise<Home> | undefined;
let closing: Promise<void> | undefined;
const close = () => (closing ??= stage.close());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => close().then(() => process.exit(130)));

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(2)}\n`);
console.log(HEADING);
try {
  for (const [name, group] of GROUPS) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    for (const row of await group(stage, () => (home ??= makeHome(stage, 20)))) {
      console.log(format(row));
      if (verdictOf(row) === "miss") process.exitCode = 1;
    }
  }
} finally {
  await close();
}
