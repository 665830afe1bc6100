import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packages } from "../../scripts/workspace.js";
import { folder } from "../folder.fixture.js";
import { serve } from "../server.fixture.js";
import { scratchClone } from "./clone.fixture.js";

/** As much of a registry as publishing needs. A version cannot be published twice. */
const stored = new Map<string, Record<string, object>>();
const published: string[] = [];
const registry = await serve(({ method, url = "" }, body) => {
  const name = decodeURIComponent(url.slice(1));
  const versions = stored.get(name);
  if (method !== "PUT") {
    if (!versions) return { status: 404 };
    return { status: 200, json: { name, versions, "dist-tags": { latest: Object.keys(versions).at(-1) } } };
  }
  const added = JSON.parse(body).versions;
  if (Object.keys(added).some((version) => versions?.[version])) return { status: 403 };
  stored.set(name, { ...versions, ...added });
  published.push(name);
  return { status: 201 };
});

const { dir, run } = await scratchClone();
const npmrc = join(folder({ npmrc: `${registry.url.replace("http:", "")}/:_authToken=rehearsal` }), "npmrc");
const toLoopback = { npm_config_registry: registry.url, npm_config_userconfig: npmrc, npm_config_offline: "false" };

const version = () => run("pnpm exec tsx scripts/version.ts && git add -A && git commit -q --allow-empty -m Release");
const pack = () => run("pnpm run build && pnpm exec tsx scripts/pack.ts");
const publish = (env = {}) => run("node_modules/.bin/tsx scripts/publish.ts", { ...toLoopback, ...env });
const changelog = (path: string) => readFileSync(join(dir, path, "CHANGELOG.md"), "utf8");

async function hashOfCli(): Promise<string> {
  const { tasks } = JSON.parse(await run("pnpm exec turbo run build --dry=json 2>/dev/null"));
  return tasks.find(({ taskId }: { taskId: string }) => taskId === "@vyre/cli#build").hash;
}

test.each([
  ["examples/modules/bakery/index.js", true],
  ["packages/module-sdk/scaffold/AGENTS.md", true],
  ["packages/gate/src/index.ts", true],
  ["apps/deck/index.html", true],
  ["packages/gate/README.md", false],
])("a change in %s rebuilds the CLI: %s", async (file, rebuilds) => {
  const before = await hashOfCli();
  appendFileSync(join(dir, file), "\n");
  const after = await hashOfCli();
  await run(`git checkout -q -- ${file}`);
  expect(after !== before).toBe(rebuilds);
});

test("an unused file, export or dependency fails the check for them", async () => {
  await run(`cd packages/gate
    echo 'export {};' > src/stray.ts
    echo 'export const strayValue = 1;' >> src/limits.ts
    npm pkg set dependencies.stray-dependency=1`);
  const report = await run("npm run --silent unused").catch(String);
  await run("git checkout -q . && git clean -fq packages/gate");
  expect(report).toMatch(/exited with 1.*stray\.ts.*stray-dependency.*strayValue/s);
});

test("the pending changesets release every package, each after what it depends on", async () => {
  await version();
  await pack();
  await publish();

  const all = packages(dir);
  expect(published.toSorted()).toEqual(all.map(({ name }) => name).sort());
  for (const { name, dependencies = {} } of all) {
    for (const needed of Object.keys(dependencies))
      expect(published.indexOf(needed)).toBeLessThan(published.indexOf(name));
  }
  expect(JSON.stringify([...stored.values()])).not.toMatch(/"(workspace|catalog):/);
  expect((await run("git tag")).trim().split("\n").sort()).toEqual(
    all.map((one) => `${one.name}@${one.version}`).sort(),
  );
});

test("one changeset releases only its package and what depends on it", async () => {
  published.length = 0;
  writeFileSync(join(dir, ".changeset/fix.md"), '---\n"@vyre/mcp": patch\n---\n\nLists tools faster.\n');
  await version();
  // Nothing but versions changed, so the last build will do.
  await run("pnpm exec tsx scripts/pack.ts");
  await publish();

  expect(published.toSorted()).toEqual(["@vyre/cli", "@vyre/daemon", "@vyre/home", "@vyre/mcp"]);
  expect(changelog("packages/mcp")).toContain("\n- Lists tools faster.\n");
  expect(changelog("packages/home")).toMatch(/^- Uses @vyre\/mcp \d/m);
  expect(changelog("apps/cli")).toMatch(/^- Includes @vyre\/mcp \d/m);
});

test("provenance is refused for a package that names no repository", async () => {
  await run("cd packages/gate && npm pkg delete repository");
  await expect(publish({ NPM_CONFIG_PROVENANCE: "true" })).rejects.toThrow(/Nothing was published.*repository/);
});
