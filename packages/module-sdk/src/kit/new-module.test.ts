import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { awkwardFolder, ROOT_MODULES, timing, tsc } from "../kit.fixture.js";
import { newModule, runModuleTests } from "../kit.js";

const CLEAN = { ok: true, failures: [], tests: { pass: 3, fail: 0 } };
/** Where there is no wall, saying so is right. */
const besidesTheWall = (warnings: string[]) => warnings.filter((line) => !line.includes("no kernel wall"));

test("a new module passes check, test and the type checker with nothing installed", async () => {
  const name = `juniper-${"x".repeat(33)}`;
  const { dir, files } = newModule(name, { dir: awkwardFolder() });
  expect(files).toEqual(
    expect.arrayContaining([
      "module.json",
      "index.js",
      `${name}.test.js`,
      "README.md",
      "AGENTS.md",
      "jsconfig.json",
      "package.json",
    ]),
  );
  const result = await runModuleTests(dir, { timing });
  expect([result, besidesTheWall(result.warnings)]).toMatchObject([CLEAN, []]);
  expect(tsc("-p", join(dir, "jsconfig.json"))).toEqual([0, ""]);
  expect(readFileSync(join(dir, "package.json"), "utf8")).not.toContain("@vyre");
});

test("a TypeScript module passes at once, and is built again once its tools are installed", async () => {
  const { dir } = newModule("kit", { dir: awkwardFolder(), ts: true });
  const source = join(dir, "src/index.ts");
  const fresh = await runModuleTests(dir, { timing });
  expect([fresh, besidesTheWall(fresh.warnings)]).toMatchObject([CLEAN, []]);

  writeFileSync(source, readFileSync(source, "utf8").replace("Keep a short note", "Keep a line"));
  expect((await runModuleTests(dir, { timing })).warnings).toContainEqual(
    expect.stringContaining("src/index.ts is newer"),
  );

  mkdirSync(join(dir, "node_modules/.bin"), { recursive: true });
  symlinkSync(join(ROOT_MODULES, "@types"), join(dir, "node_modules/@types"));
  symlinkSync(join(ROOT_MODULES, "typescript/bin/tsc"), join(dir, "node_modules/.bin/tsc"));
  expect(await runModuleTests(dir, { timing })).toMatchObject(CLEAN);
  expect(readFileSync(join(dir, "dist/index.js"), "utf8")).toContain("Keep a line");

  appendFileSync(source, 'export const kg: number = "many";\n');
  expect(await runModuleTests(dir, { timing })).toMatchObject({
    ok: false,
    failures: [expect.stringContaining("TS2322")],
  });
});

test.for(["My Bakery", "b", "../up", "", "gate", "sqlite", "x".repeat(42)])(
  "the name %j is refused, and nothing is written",
  (name) => {
    const dir = awkwardFolder();
    expect(() => newModule(name, { dir })).toThrow(expect.objectContaining({ code: "bad_input" }));
    expect(existsSync(dir)).toBe(false);
  },
);

test("a folder that holds anything is left alone", () => {
  const dir = awkwardFolder();
  mkdirSync(join(dir, "kit"), { recursive: true });
  writeFileSync(join(dir, "kit/notes"), "");
  expect(() => newModule("kit", { dir })).toThrow(expect.objectContaining({ code: "exists" }));
  expect(() => newModule("juno", { dir: join(dir, "kit/notes") })).toThrow(
    expect.objectContaining({ code: "cannot_write" }),
  );
  expect(readdirSync(join(dir, "kit"))).toEqual(["notes"]);
});
