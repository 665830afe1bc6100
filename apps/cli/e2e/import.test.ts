import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { sdkVendor } from "../../../packages/mcp-driver/src/remote/vendor.fixture.js";
import { ended, openCli, TRUST } from "../src/cli.fixture.js";

const UNRULY = fileURLToPath(new URL("../../../packages/home/src/fixtures/unruly/server.js", import.meta.url));
const [KEY, TOKEN] = ["notes-key-0123456789", "flour-token-0123456789"];

async function setUp(options: Parameters<typeof sdkVendor>[0]) {
  const cli = openCli();
  onTestFinished(cli.close);
  const flourco = await sdkVendor({ origin: "https://flourco.example", ...options });
  await cli.must(["hosts", "map", "flourco.example", flourco.address]);
  return { cli, flourco };
}

test.runIf(TRUST.length === 0)("a client's servers move behind Vyre, and the rest of its file stays", async () => {
  const { cli, flourco } = await setUp({ token: TOKEN });
  const kept =
    '    // the scales\n    "scales": { "command": "uvx", "args": ["scales"] },\n    "gone": { "url": "https://flourco.example/mcp" },\n';
  cli.write({
    ".cursor/mcp.json": `{\n  "mcpServers": {\n${kept}
    "memory": ${JSON.stringify({ command: "node", args: [UNRULY], env: { NOTES_KEY: KEY } })},
    "Flour Co": { "command": "npx", "args": ["-y", "mcp-remote", "${flourco.url}", "--header", "Authorization: Bearer ${TOKEN}"] },
  }\n}\n`,
  });
  const file = () => readFileSync(join(cli.root, ".cursor/mcp.json"), "utf8");
  const asked = await cli.run("mcp import cursor");
  expect(asked.out + asked.err).toMatch(/key NOTES_KEY: from the file.*scales: uvx is a Python program.*--yes/s);

  const done = await cli.json("mcp import cursor --replace --yes");
  expect(done).toMatchObject({
    exit: 1,
    added: ["memory-server", "flour-co"],
    left: [{ name: "scales" }, { name: "gone" }],
  });
  expect(JSON.stringify([asked, done, file()])).not.toMatch(/0123456789/);
  expect(file()).toContain(kept);
  expect(file()).toContain('"vyre": {');

  const agent = await cli.agent();
  expect((await agent.callTool({ name: "flour-co_whoami" })).content).toMatchObject([{ text: "Bearer [redacted]" }]);
  const stop = new AbortController();
  const onprogress = ({ message }) => stop.abort(message);
  await expect(agent.callTool({ name: "flour-co_wait" }, { signal: stop.signal, onprogress })).rejects.toThrow();
  expect(stop.signal.reason).toBe("milling");
  await vi.waitUntil(() => flourco.cancelled === 1, 20_000);
});

test.runIf(TRUST.length === 0)(
  "an entry with the name of an imported one is swapped only if it is the same",
  async () => {
    const cli = openCli();
    onTestFinished(cli.close);
    const code = readFileSync(UNRULY, "utf8");
    cli.write({ "mill/package.json": { type: "module" }, "mill/one.js": code, "mill/two.js": code });
    async function imported(file: string, key: string) {
      const notes = { command: "node", args: [join(cli.root, "mill", file)], env: { NOTES_KEY: key } };
      cli.write({ "mine.json": { mcpServers: { notes } } });
      const { left } = await cli.json("mcp import mine.json --replace --yes");
      return [left[0]?.reason, readFileSync(join(cli.root, "mine.json"), "utf8").includes(key)];
    }
    expect(await imported("one.js", KEY)).toEqual([undefined, false]);
    expect(await imported("one.js", TOKEN)).toEqual([expect.stringContaining("with another key"), true]);
    expect(await imported("two.js", KEY)).toEqual([expect.stringContaining("another module"), true]);
    expect(await imported("one.js", KEY)).toEqual([undefined, false]);
  },
);

test("adding a remote server signs the person in", async () => {
  const { cli, flourco } = await setUp({ oauth: true });
  const adding = cli.start(["mcp", "add", "flourco", flourco.url, "--yes", "--no-open"]);
  adding.stderr.on("data", (text) => {
    const [, page] = /https:\/\/flourco.example(\/authorize\S+)/.exec(text) ?? [];
    if (page) void fetch(flourco.address + page);
  });
  expect(await ended(adding)).toMatchObject({ code: 0, out: expect.stringContaining("added: flourco 1.2.0") });
});
