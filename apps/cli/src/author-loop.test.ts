import { generateKeyPairSync } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { moduleFiles, openCli, TRUST } from "./cli.fixture.js";

const cli = openCli();
afterAll(cli.close);

const PEM = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
const SAY = { name: "oven.say", summary: "say a word" };
const oven = (word: string, manifest = {}) =>
  moduleFiles(
    "oven",
    { does: { tools: [SAY] }, ...manifest },
    `ctx.tool("oven.say", { description: "Say a word", examples: [{ input: {} }], run: () => (ctx.log("said ${word}"), "${word}") });`,
  );

test("dev reloads on a save, shows logs, and keeps the last good copy through a problem or a widening", async () => {
  cli.write(oven("rye"));
  await cli.add("oven");
  const child = cli.start(["module", "dev", "oven"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let screen = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (part) => (screen += part));
  async function shows(words: string) {
    await expect.poll(() => screen, { timeout: 40_000 }).toContain(words);
    screen = "";
  }
  const said = async () => (await cli.must("call oven.say")).data;
  await shows("loaded oven 0.1.0");

  cli.write(oven("spelt"));
  await shows("loaded oven 0.1.0");
  expect(await said()).toBe("spelt");
  await shows("said spelt");

  cli.write({ "oven/index.js": "export default {" });
  await shows("syntax-error");
  cli.write(oven("oats", { needs: { network: ["news.example"] } }));
  await shows("needs_yes");
  expect(await said()).toBe("spelt");

  child.kill("SIGINT");
  expect(await new Promise((resolve) => child.on("close", resolve))).toBe(0);
});

test("a packed module holds its dependencies and no secret, packs the same twice, and can be added", async () => {
  const run = `async () => (await import("salt")).default`;
  cli.write({
    ...moduleFiles(
      "mill",
      { does: { tools: [{ ...SAY, name: "mill.say" }] } },
      `ctx.tool("mill.say", { description: "Say a word", examples: [{ input: {} }], run: ${run} });`,
    ),
    "mill/package.json": { type: "module", dependencies: { salt: "1" }, devDependencies: { scales: "1" } },
    "mill/node_modules/salt/package.json": { name: "salt", type: "module" },
    "mill/node_modules/salt/index.js": 'export default "a pinch";',
    "mill/node_modules/scales/index.js": "",
    "mill/.env": "KEY=private",
    "mill/certs/server.key": "private",
    "mill/id_ed25519": PEM,
    "mill/certs/saved by PowerShell.txt": Buffer.from(PEM, "utf16le").toString("latin1"),
    "mill/account.json": { private_key: PEM },
    "mill/README.md": "Give a key that starts with -----BEGIN PRIVATE KEY----- to the vault.",
    "mill/home/state.db": "",
  });
  const cwd = join(cli.root, "mill");
  const { file, files } = await cli.must("module pack", { cwd });
  expect(file).toBe(join(cwd, "mill-0.1.0.tgz"));
  expect(files).toEqual([
    "README.md",
    "index.js",
    "module.json",
    "node_modules/salt/index.js",
    "node_modules/salt/package.json",
    "package.json",
  ]);
  expect(readFileSync((await cli.must("module pack mill --out out")).file)).toEqual(readFileSync(file));
  await cli.add(file);
  expect((await cli.must("call mill.say")).data).toBe("a pinch");

  cli.write({ "mill/sign.js": `export default ${JSON.stringify(PEM)};` });
  expect((await cli.json("module pack mill")).error.message).toContain("sign.js holds a private key");
});

test("a stale TypeScript build is neither added nor packed, and adding runs no build script", async () => {
  const { dir } = await cli.must("module new typed --ts");
  appendFileSync(join(dir, "src/index.ts"), "// Later.\n");
  const stale = { exit: 1, error: { code: "stale_build", message: expect.stringContaining("npm run build") } };
  expect(await cli.json("module pack typed")).toMatchObject(stale);

  cli.write({
    "typed/package.json": { type: "module", scripts: { build: "touch built dist/index.js" } },
    "typed/node_modules/.keep": "",
  });
  expect(await cli.json(["module", "add", "typed", "--yes", ...TRUST])).toMatchObject(stale);
  expect(existsSync(join(dir, "built"))).toBe(false);
  await cli.must("module pack typed");
  await cli.add(dir);
});

test("adding a module that will not run here says why", async () => {
  cli.write(moduleFiles("till", { roles: ["mac"] }, ""));
  const { out } = await cli.run(["module", "add", "till", "--yes", ...TRUST]);
  expect(out.includes("It does not run: it loads on mac")).toBe(process.platform !== "darwin");
});
