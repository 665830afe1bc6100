import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { openCli, TRUST } from "../src/cli.fixture.js";
import { openStandIn } from "./stand-in.fixture.js";

const UNRULY = fileURLToPath(new URL("../../../packages/home/src/fixtures/unruly", import.meta.url));
const KEY = "notes-key-0123456789";

test("a server is added with no host, is allowed the one that it asks for, and its GraphQL query is a read", async () => {
  const [cli, vendor] = [openCli(), await openStandIn()];
  onTestFinished(vendor.close);
  onTestFinished(cli.close);
  const added = await cli.run(["mcp", "add", "notes", UNRULY, "--key", "NOTES_KEY", "--yes", ...TRUST, "--", "--json"]);
  expect(added.out).toMatch(/NOTES_KEY, unseen.*"--json".*vyre vault set notes\/NOTES_KEY/s);
  await cli.must("vault set notes/NOTES_KEY", { stdin: KEY });
  await cli.must(`hosts map api.notes.example ${vendor.origin}`);

  const agent = await cli.agent();
  const query = {
    url: "https://api.notes.example/graphql",
    method: "POST",
    headers: { authorization: "<key>", "content-type": "application/json" },
    body: '{"query":"{ notes { id } }"}',
  };
  const ask = async () => JSON.stringify(await agent.callTool({ name: "notes_fetch", arguments: query }));
  expect(await ask()).toContain("vyre mcp allow notes");
  expect((await cli.run("mcp allow notes --yes")).out).toContain("Sends the key NOTES_KEY to api.notes.example");
  expect(await ask()).toContain("200 {}");
  expect(vendor.received).toMatchObject([{ headers: { authorization: KEY }, body: query.body }]);
});

const SOURCES = {
  tarball(cwd) {
    execFileSync("npm", ["pack", "--silent"], { cwd });
    return join(cwd, "unruly-1.0.0.tgz");
  },
  repository(cwd) {
    const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" };
    const settings = ["-c", "user.name=alex", "-c", "user.email=alex@juniper.example"];
    for (const words of ["init", "add .", "commit --message=Serve", "tag v1"])
      execFileSync("git", [...settings, ...words.split(" ")], { cwd, env, stdio: "ignore" });
    return `file://${cwd}#v1`;
  },
};

test.for(Object.keys(SOURCES))("a server is added from a %s, and answers an agent", async (kind, { skip }) => {
  skip(kind === "repository" && spawnSync("git", ["--version"]).status !== 0 && !process.env.CI);
  const cli = openCli();
  onTestFinished(cli.close);
  const folder = join(cli.root, "unruly.git");
  cpSync(UNRULY, folder, { recursive: true });
  await cli.must(["mcp", "add", "notes", SOURCES[kind](folder), "--yes", ...TRUST]);

  const { content } = await (await cli.agent()).callTool({ name: "notes_picture", arguments: {} });
  expect(content).toContainEqual(expect.objectContaining({ type: "image" }));
});
