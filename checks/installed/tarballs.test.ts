import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { expect, test } from "vitest";
import { packages, ROOT, tarballOf } from "../../scripts/workspace.js";
import { folder } from "../folder.fixture.js";
import { sh } from "../shell.fixture.js";

/** What publint and attw find in a tarball, and what it should hold but does not, or the reverse. */
async function problemsOf(tarball: string): Promise<string[]> {
  const data = new Uint8Array(readFileSync(tarball));
  const files = (await sh(`tar -tzf '${tarball}'`, ROOT)).split("\n");
  const { messages } = await publint({ pack: { tarball: data.buffer }, level: "warning" });
  const types = await checkPackage(createPackageFromTarballData(data));
  // attw's esm-only profile: nothing is promised to `require`, or to the resolver that predates `exports`.
  const typeProblems = (types.types ? types.problems : []).filter((problem) => {
    if (problem.kind === "CJSResolvesToESM") return false;
    if ("resolutionOption" in problem) return problem.resolutionOption !== "node10";
    return !("resolutionKind" in problem && ["node10", "node16-cjs"].includes(problem.resolutionKind));
  });
  return [
    ...messages.map(({ code, args }) => `publint: ${code} ${JSON.stringify(args)}`),
    ...typeProblems.map((problem) => `attw: ${JSON.stringify(problem)}`),
    ...["LICENSE", "README.md"].filter((file) => !files.includes(`package/${file}`)).map((file) => `no ${file}`),
    ...files.filter((file) => /\.(test|fixture)\.d\.ts$|^package\/src\//.test(file)).map((file) => `ships ${file}`),
  ];
}

test.each(packages())("$name is packed without fault", async (one) => {
  expect(await problemsOf(tarballOf(one))).toEqual([]);
});

test("a missing entry, types that lead nowhere and a missing licence are all found", async () => {
  const exports = { ".": { types: "./index.d.ts", default: "./index.js" }, "./gone": "./gone.js" };
  const dir = folder({
    "package/package.json": JSON.stringify({ name: "oven", version: "1.0.0", type: "module", exports }),
    "package/index.js": "",
    "package/index.d.ts": 'export * from "./missing.js";',
  });
  await sh("tar -czf oven.tgz package/*", dir);
  expect((await problemsOf(join(dir, "oven.tgz"))).join("\n")).toMatch(
    /FILE_DOES_NOT_EXIST.*InternalResolutionError.*no LICENSE/s,
  );
});
