import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Service } from "../index.js";
import { bootProfile, findBundles, profileRows, readProfile } from "../profiles.js";
import { folder } from "../registry.fixture.js";

const OVEN = 'export class Oven { static key = "oven"; static inject = ["tools"]; start() {} stop() {} }';

const bundle = (name: string, text: string, terret = "bundle.yml") => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, terret }),
  [`node_modules/${name}/bundle.yml`]: text,
});

function kit(profile: string, files: Record<string, string> = {}) {
  const home = folder({ "profiles/kit/profile.yml": profile, ...files });
  return { home, from: home, name: "kit" };
}

it("mounts a bundle found through package.json, unharmed by a broken one beside it", async () => {
  await using loader = await bootProfile(
    kit('bundles: [terret, "@northwind/oven"]', {
      ...bundle("@northwind/oven", "requires: [./oven.mjs]\nrows: [{ id: oven, plugin: Oven }]"),
      "node_modules/@northwind/oven/oven.mjs": OVEN,
      ...bundle("broken", "rows: ["),
      ...bundle("terret", "rows: ["),
      "node_modules/worse/package.json": "{",
    }),
  );
  expect(loader.mounted).toEqual(["sessions", "tools", "allow_list", "approvals", "oven"]);
});

it("reads a bundle that is a plain list, and names the line of a broken one", () => {
  const files = { ...bundle("good", "- { id: a, plugin: A }"), ...bundle("bad", "- id: a\n  plugn: A\n") };
  expect(readProfile(kit("bundles: [good]", files)).rows).toMatchObject([
    { id: "a", setBy: { plugin: "bundle good" } },
  ]);
  expect(() => readProfile(kit("bundles: [bad]", files))).toThrow("bundle.yml:2: rows[0].plugn is not a known key");
});

it("finds no bundle whose file lies outside its package", () => {
  const root = folder({
    ...bundle("in", "[]"),
    ...bundle("up", "[]", "../in/bundle.yml"),
    ...bundle("link", "[]", "l.yml"),
  });
  symlinkSync(join(root, "node_modules/in/bundle.yml"), join(root, "node_modules/link/l.yml"));
  expect(findBundles(root)).toEqual({ in: join(root, "node_modules/in/bundle.yml") });
});

class Till extends Service {
  static override key = "till";
  static override configSchema = { properties: { float: { type: "integer" }, pin: { type: "string" } } };
}

const withTill = (config: string, settings = "{}") => ({
  ...kit(`settings: ${settings}`, {
    "patch.yml": `rows:\n  - id: till\n    plugin: Till\n    after: tools\n    config: ${config}\n`,
  }),
  plugins: { Till },
  env: { PIN: "0042" },
});

it("fills !env and !setting at boot", async () => {
  await using loader = await bootProfile(
    withTill("{ float: !setting till.float, pin: !env PIN }", "{ till: { float: 5 } }"),
  );
  expect(loader.ctx.get<Till>("till").config).toEqual({ float: 5, pin: "0042" });
});

it.each([
  ["{ pin: !env NOPE }", "patch.yml:5: !env NOPE is not set"],
  ["{ pin: !setting constructor }", "patch.yml:5: !setting constructor is not under settings"],
  ["{ pin: !setting loop }", "profile.yml:1: !setting loop refers to itself"],
  ["{ flaot: 5 }", "patch.yml:5: row till: config.flaot is not a known key"],
])("does not boot with the config %s", async (config, message) => {
  await expect(bootProfile(withTill(config, "{ loop: !setting loop }"))).rejects.toThrow(message);
});

it("names a plugin or a module that cannot be found", async () => {
  await expect(bootProfile({ ...withTill("{}"), plugins: {} })).rejects.toThrow("patch.yml:3: unknown plugin Till");
  await expect(bootProfile(kit("plugins:\n  - ./nope.mjs"))).rejects.toThrow("profile.yml:2: cannot load ./nope.mjs");
});

it("loads a profile's own plugins only when it boots", async () => {
  const options = kit("plugins: [./oven.mjs]", {
    "profiles/kit/oven.mjs": OVEN,
    "patch.yml": "rows: [{ id: oven, plugin: Oven, after: tools }]",
  });
  expect(() => profileRows(options)).toThrow("profile.yml:1: this profile may not load code");
  await using loader = await bootProfile(options);
  expect(loader.ctx.has("oven")).toBe(true);
});
