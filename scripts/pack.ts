// Writes every package's tarball to dist/. pnpm packs, because npm would leave `workspace:` ranges in.
import { execFileSync } from "node:child_process";
import { rmSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { packages, ROOT, tarballOf } from "./workspace.js";

const dist = join(ROOT, "dist");
const all = packages();

rmSync(dist, { recursive: true, force: true });
execFileSync("pnpm", [...all.map(({ name }) => `--filter=${name}`), "pack", "--pack-destination", dist], { cwd: ROOT });

for (const file of all.map(tarballOf)) {
  console.log(`${String(Math.ceil(statSync(file).size / 1000)).padStart(6)} kB  ${relative(ROOT, file)}`);
}
