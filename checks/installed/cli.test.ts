import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { folder } from "../folder.fixture.js";
import { sh } from "../shell.fixture.js";
import { installCli, newProject, tarballs, type User } from "./install.fixture.js";

const built = folder();
await sh(
  `git init --quiet --bare -b built '${built}' && node_modules/.bin/tsx scripts/built-branch.ts '${built}'`,
  ROOT,
);

describe.each([
  ["its tarball", `--ignore-scripts ${tarballs("@vyre/cli")}`],
  // npm clones the last commit, and builds it from nothing.
  ["a git URL", `--allow-git=all 'git+${pathToFileURL(ROOT)}'`],
  ["a git URL with no script run", `--ignore-scripts --allow-git=all 'git+${pathToFileURL(built)}#built'`],
])("the CLI installed from %s", (_source, what) => {
  let user: User;
  beforeAll(async () => {
    user = await installCli(what);
  });

  test("runs the demo", async () => {
    expect(await user().run("vyre demo")).toContain("bakery.flour");
  });

  test.runIf(process.platform === "linux")("has the wall that needs no namespace", async () => {
    expect(await user().run("VYRE_WALL=landlock vyre demo")).toContain("behind the landlock wall");
  });

  test("takes a module from new to its first call", async () => {
    const { run } = user();
    const json = async (words: string) => JSON.parse(await run(`vyre ${words} --json`));

    expect(await json("module new notes")).toMatchObject({ module: "notes" });
    expect(await json("module check notes")).toMatchObject({ ok: true, findings: [] });
    const { ok, tests } = await json("module test notes");
    expect([ok, tests.pass > 0]).toEqual([true, true]);
    await json("module add notes --yes");
    await json(`call notes.add '{"text":"Order rye"}'`);
    expect(JSON.stringify((await json("call notes.list")).data)).toContain("Order rye");
  });
});

test.runIf(process.platform === "linux")(
  "without the optional addon another wall holds, and the doctor says why",
  async () => {
    const dir = await newProject(`--omit=optional ${tarballs("@vyre/cli")}`);
    const script = "trap 'vyre down' EXIT; vyre doctor";
    const env = { PATH: `${dir}/node_modules/.bin:${process.env.PATH}`, VYRE_HOME: join(folder(), "vyre") };
    expect((await sh(script, dir, env)).replace(/\s+/g, " ")).toMatch(
      /passed its self-test, but .*koffi.* is not installed, so there is no landlock wall/,
    );
  },
);
