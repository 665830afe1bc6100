import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { closure, packages, ROOT } from "../../scripts/workspace.js";
import { blocksOf, pages } from "../pages.js";
import { sh } from "../shell.fixture.js";
import { entriesOf } from "../surface.js";
import { newProject, tarballs } from "./install.fixture.js";

const snippetsOf = (page: string) =>
  blocksOf(page).flatMap(({ info, code, line }) => (info === "js" ? [{ place: `${page}:${line}`, code }] : []));

function runSnippet({ place, code }: { place: string; code: string }, project: string) {
  const file = `${place.replace(/\W/g, "-")}.mjs`;
  writeFileSync(join(project, file), code);
  return sh(`node ${file}`, project, { VYRE_HOME: join(project, `${file}.home`) });
}

test.each(["gate", "vault", "lint", "tool-registry", "tablette"])("@vyre/%s works alone", async (name) => {
  const project = await newProject(tarballs(`@vyre/${name}`));
  expect(readdirSync(join(project, "node_modules/@vyre"))).toHaveLength(closure([`@vyre/${name}`]).length);
  const snippets = snippetsOf(`packages/${name}/README.md`);
  expect(snippets).not.toEqual([]);
  for (const snippet of snippets) await runSnippet(snippet, project);
});

test("examples/embed runs on @vyre/home alone, and its order leaves once, after the hold", async () => {
  const project = await newProject(tarballs("@vyre/home"));
  for (const path of ["embed/embed.js", "modules/bakery"]) {
    cpSync(join(ROOT, "examples", path), join(project, path), { recursive: true });
  }
  expect(await sh("node embed/embed.js", project)).toMatch(
    /\nHeld for the agent kit: .*\nThe supplier got POST \/orders \{"kg":25\}\nOrdered 25 kg\n?$/,
  );
});

describe("a new project with every library", () => {
  const libraries = packages().filter(({ name }) => name !== "@vyre/cli");
  // A namespace is pinned member by member, and imported as one.
  const entries = libraries
    .flatMap((one) => Object.entries(entriesOf(one)))
    .filter(([path]) => !path.endsWith(".json"))
    .map(([path, all]) => ({
      path,
      exports: [...new Map(all.map(({ name, isType }) => [name.split(".")[0], isType]))],
    }));
  let project: string;
  beforeAll(async () => {
    project = await newProject(
      `${tarballs(...libraries.map(({ name }) => name))} @types/node@20 react@19 @types/react@19`,
    );
  });

  test("passes a module's tests on plain node --test", async () => {
    cpSync(join(ROOT, "examples/modules/bakery"), join(project, "bakery"), { recursive: true });
    expect(await sh("node --test --test-reporter=tap", join(project, "bakery"))).toMatch(/^# pass [1-9]/m);
  });

  test("imports exactly the pinned values from each entry", async () => {
    const code = `for (const path of ${JSON.stringify(entries.map(({ path }) => path))})
      console.log(path, ...Object.keys(await import(path)));`;
    const pinned = entries.map(({ path, exports }) =>
      [path, ...exports.flatMap(([name, isType]) => (isType ? [] : [name])).sort()].join(" "),
    );
    expect((await runSnippet({ place: "values", code }, project)).trim().split("\n")).toEqual(pinned);
  });

  test("resolves the type of every export, with the declarations themselves checked", async () => {
    const imports = entries.map(
      ({ path, exports }, n) => `import type { ${exports.map(([name]) => `${name} as ${name}${n}`)} } from "${path}";`,
    );
    const misuse = 'import { createGate } from "@vyre/gate";\n// @ts-expect-error\ncreateGate({ db: 1 });';
    writeFileSync(join(project, "types.ts"), [...imports, misuse].join("\n"));
    const tsc = join(ROOT, "node_modules/.bin/tsc");
    await sh(`'${tsc}' --noEmit --strict --module nodenext --types node types.ts`, project);
  });

  const snippets = pages().flatMap(snippetsOf);
  test.concurrent.each(snippets.map((one) => [one.place, one] as const))("runs %s", async (_place, snippet) => {
    await runSnippet(snippet, project);
  });

  test("fails on a snippet that imports what is not exported", async () => {
    const code = 'import { openGate } from "@vyre/gate";';
    await expect(runSnippet({ place: "stale", code }, project)).rejects.toThrow("openGate");
  });
});
