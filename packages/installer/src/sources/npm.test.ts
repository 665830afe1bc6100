import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../installer.fixture.js";
import { obtain } from "./obtain.js";
import { registryOf } from "./registry.fixture.js";
import { parseSource } from "./source.js";

const files = { "module.json": "{}" };
const fetchOf = async (text, how?) =>
  obtain(await parseSource(text), temporaryFolder(), { home: temporaryFolder() }, how);

test("a package arrives with its dependencies pinned, without its tooling, and none of its scripts runs", async () => {
  const ran = join(temporaryFolder(), "ran");
  const scripts = Object.fromEntries(
    ["preinstall", "install", "postinstall", "prepare"].map((key) => [key, `touch ${ran}`]),
  );
  const { origin } = await registryOf(
    { name: "bakery", files, scripts, dependencies: { flour: "^1" }, devDependencies: { oven: "workspace:*" } },
    { name: "flour", version: "1.2.0", scripts, dependencies: { wheat: "*" } },
    { name: "wheat" },
  );
  const seen = [];
  const { dir, source } = await fetchOf("npm:bakery@^1.0.0", { onProgress: (progress) => seen.push(progress) });

  expect(source).toEqual({ kind: "npm", spec: "bakery@^1.0.0" });
  expect(existsSync(ran)).toBe(false);
  expect(seen.at(-1)).toEqual({ done: 2, total: 2 });
  expect(JSON.parse(readFileSync(join(dir, "package.json"), "utf8")).scripts).toEqual(scripts);
  const lock = readFileSync(join(dir, "package-lock.json"), "utf8");
  expect(lock).not.toContain(origin);
  expect(JSON.parse(lock).packages["node_modules/flour"]).toMatchObject({ version: "1.2.0", integrity: /^sha512/ });
});

test.each([
  ["npm:nothing", /404.*Check the name/],
  ["npm:from-git", /git.*Only packages of the registry/],
  ["npm:native", /native addon \(yeast\)/],
  ["npm:../bakery", /not a package/],
  ["npm:bakery@github:juniper/bakery", /not a package/],
])("%s is refused, saying why", async (text, why) => {
  await registryOf(
    { name: "from-git", files, dependencies: { flour: `git+file://${temporaryFolder()}` } },
    { name: "native", files, dependencies: { yeast: "1" } },
    { name: "yeast", files: { "binding.gyp": "{}" } },
  );
  await expect(fetchOf(text)).rejects.toThrow(why);
});
