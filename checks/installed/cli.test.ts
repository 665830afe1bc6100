import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { installCli, tarballs, type User } from "./install.fixture.js";

describe.each([
  ["its tarball", `--offline ${tarballs("@vyre/cli")}`],
  // npm clones the last commit, and builds it from nothing.
  ["a git URL", `--allow-git=all 'git+${pathToFileURL(ROOT)}'`],
])("the CLI installed from %s", (_source, what) => {
  let user: User;
  beforeAll(async () => {
    user = await installCli(what);
  });

  test("runs the demo", async () => {
    expect(await user().run("vyre demo")).toContain("bakery.flour");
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
