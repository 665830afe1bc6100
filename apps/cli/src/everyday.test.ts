import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { BAKERY, HAS_TERMINAL, moduleFiles, openCli, TRUST } from "./cli.fixture.js";

const cli = openCli();
beforeAll(() => cli.add(BAKERY));
afterAll(cli.close);

test("a module's verb converts its words by the schema, and its tip shows once", async () => {
  const first = await cli.run(["bakery", "add", "Juniper Studio", "--items", "24"]);
  expect(first).toMatchObject({ code: 0, err: expect.stringMatching(/^Tip from bakery: /) });
  expect(await cli.run("bakery orders")).toEqual({ code: 0, out: expect.stringContaining('"items": 24'), err: "" });
  expect((await cli.run("bakery add --help")).out).toMatch(
    /Usage: vyre bakery add <customer> <items>.*integer, required.*Example: vyre bakery add /s,
  );
  expect(await cli.json("bakery add juno many")).toMatchObject({ exit: 1, error: { code: "bad_input" } });
  expect((await cli.run("bakery add juno")).err).toMatch(/items is required.*Usage: +vyre bakery add <customer>/s);
  expect(await cli.json("bakery add juno 2 --size 3")).toMatchObject({ exit: 2, error: { code: "usage" } });
  expect(await cli.run("bakry orders")).toMatchObject({
    code: 2,
    err: expect.stringContaining("Did you mean vyre bakery?"),
  });
  expect((await cli.json("call bakery.ordrs")).error.message).toBe(
    "there is no tool bakery.ordrs. Did you mean bakery.orders?",
  );
});

test("a module's outward verb is held, even with --yes", async () => {
  expect(await cli.run("bakery flour 25 --yes")).toMatchObject({
    code: 0,
    out: expect.stringMatching(/kg +25.*vyre gate approve hold-1/s),
  });
  expect((await cli.must("gate show hold-1")).hold).toMatchObject({ state: "held" });
});

test.each([
  ["module list", "modules", /^bakery +0\.1\.0 +running/m],
  ["module show bakery", "module", /bakery\.flour/],
  ["tools --as agent", "tools", /^bakery\.flour +anyone +pay/m],
  ["gate list --all", "holds", /^hold-1 +held .* you +pay/m],
  ["vault list", "credentials", /vyre vault set bakery\/supplier/],
  ["hosts list", "hosts", /No host is mapped/],
  ["settings list", "settings", /^bakery\.target +40 +default/m],
  ["memory search juniper", "rows", /Juniper Studio/],
  ["events", "events", /bakery\.order-added/],
  ["audit", "entries", /cli +call +bakery\.add/],
  ["spend", "today", /No module may spend/],
  ["notices", "notices", /no notices/],
  ["hooks list", "hooks", /No webhook/],
  ["status", "modules", /^wall +\w+/m],
  ["doctor", "checks", /^ok +database/m],
])("vyre %s has a form for people and one for programs", async (words, key, text) => {
  const [json, { out }] = await Promise.all([cli.json(words), cli.run(words)]);
  expect(json).toHaveProperty(key);
  expect(out).toMatch(text);
});

test("settings, undo, memory and watchers change what they say", async () => {
  expect(await cli.json("settings set bakery.target 55")).toMatchObject({ value: 55 });
  expect(await cli.json("settings set bakery.target -5")).toMatchObject({ exit: 1, error: { code: "bad_input" } });
  await cli.must("call bakery.target {target:70}");
  await cli.must(`undo run ${(await cli.must("undo list")).entries[0].id}`);
  expect((await cli.run("settings get bakery.target")).out).toBe("55\n");
  expect(await cli.json("settings reset bakery.target")).toMatchObject({ value: 40 });
  await cli.must(`memory forget ${(await cli.must("memory list")).rows[0].id}`);
  expect(await cli.json("watchers on bakery/big-order")).toMatchObject({ watcher: { on: true } });
  expect((await cli.run("watchers list")).out).toMatch(/^bakery\/big-order +on/m);
  expect(await cli.json("watchers off bakery/big-order")).toMatchObject({ watcher: { on: false } });
});

test("a model's key and a connection's token come from stdin, and are never printed", async () => {
  const stdin = "juniper-secret-token\n";
  const answers = [
    await cli.must(
      "model set --provider openai --model juno --base-url https://model.example/v1 --input-price 1 --output-price 2 --key",
      { stdin },
    ),
    await cli.must("connections add flourco --url https://mcp.flourco.example/mcp --token --read prices", { stdin }),
    await cli.run("model show"),
    await cli.run("connections list"),
  ];
  expect(answers).toMatchObject([
    { model: { hasKey: true, outputUsdPerMillion: 2 } },
    { connection: { hasToken: true, reads: ["prices"] } },
    { out: expect.stringMatching(/key +in the vault/) },
    { out: expect.stringMatching(/flourco +stored/) },
  ]);
  expect(JSON.stringify(answers)).not.toContain("juniper-secret");
  expect(await cli.json("vault reset")).toMatchObject({ exit: 1, error: { code: "needs_yes" } });
  await cli.must("vault reset --yes");
  expect(await cli.json("model show")).toMatchObject({ model: { hasKey: false } });
  await cli.must("connections remove flourco");
});

test("--follow prints a line of JSON for each event, until the daemon goes", async () => {
  const child = cli.start(["events", "--follow", "--type", "bakery.*", "--limit", "1", "--json"]);
  onTestFinished(() => void child.kill());
  const exit = once(child, "close");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  expect(JSON.parse((await lines.next()).value)).toMatchObject({ payload: { items: 24 } });
  await cli.must("bakery add kit 3");
  expect(JSON.parse((await lines.next()).value)).toMatchObject({ payload: { items: 3 } });
  await cli.must("down");
  expect(await exit).toEqual([5, null]);
});

test("a module is added only with consent, and an update asks only when it widens", async () => {
  const version = (number: string, reach: string) => {
    const does = { tools: [{ name: "notes.wipe", summary: "wipe the notes", reach }] };
    const tool = `ctx.tool("notes.wipe", { description: "Wipe", examples: [{ input: {} }], run: () => ctx.version });`;
    cli.write(moduleFiles("notes", { version: number, does }, tool));
  };
  version("0.1.0", "asked");
  const unasked = await cli.run(["module", "add", "notes", ...TRUST]);
  expect(unasked).toMatchObject({
    code: 1,
    out: expect.stringContaining("notes.wipe"),
    err: expect.stringContaining("pass --yes"),
  });
  expect((await cli.must("module list")).modules).toHaveLength(1);
  await cli.add("notes");

  version("0.2.0", "anyone");
  expect(await cli.json("module update notes")).toMatchObject({ exit: 1, error: { code: "needs_yes" } });
  expect(await cli.json("module update notes --yes")).toMatchObject({ version: "0.2.0", widened: [{ kind: "reach" }] });
  version("0.3.0", "anyone");
  expect(await cli.json("module update notes")).toMatchObject({ exit: 0, version: "0.3.0", widened: [] });
  await cli.must("module rollback notes");
  await cli.must("module disable notes");
  expect((await cli.json("call notes.wipe")).exit).toBe(1);
  await cli.must("module enable notes");
  expect((await cli.run("call notes.wipe")).out).toBe("0.2.0\n");
  await cli.must("module remove notes --data");
});

test("a backup restores what came before it", async () => {
  await cli.must("backup home.tgz --passphrase", { stdin: "northwind rye loaf" });
  await cli.must("bakery add alex 1");
  expect(await cli.json("restore home.tgz")).toMatchObject({ error: { code: "needs_yes" } });
  const { replaced } = await cli.must("restore home.tgz --yes --passphrase", { stdin: "northwind rye loaf" });
  expect(existsSync(replaced)).toBe(true);
  const { out } = await cli.run("bakery orders");
  expect(out).toContain("Juniper Studio");
  expect(out).not.toContain("alex");
});

test("a restore names the asks that it drops", async () => {
  await cli.must("asks add bakery.flour --standing --max kg=9");
  await cli.must("backup asked.vyre");
  expect((await cli.run("restore asked.vyre --yes")).out).toMatch(/dropped.*bakery\.flour with kg up to 9/s);
});

test.runIf(HAS_TERMINAL)("on a terminal a backup asks for a passphrase, and so does its restore", async () => {
  await cli.must("mcp url");
  const none = await cli.onTerminal(["backup", "open.vyre"], [["a passphrase", "\r"]]);
  expect(none).toMatchObject({ code: 0, screen: expect.stringContaining("key is not in it") });
  const typed = (question: string): [string, string] => [question, "northwind rye loaf\r"];
  expect(await cli.onTerminal(["backup", "sealed.vyre"], [typed("a passphrase"), typed("again")])).toMatchObject({
    code: 0,
  });
  const restored = await cli.onTerminal(["restore", "sealed.vyre", "--yes"], [typed("passphrase")]);
  expect(restored).toMatchObject({ code: 0, screen: expect.stringMatching(/passphrase.*Restored/s) });
});

test.runIf(HAS_TERMINAL).each([
  ["Ctrl-D", "\x04", 130, "stopped at the prompt"],
  ["a paste of two lines", "rye-key-0123\rspelt-key-0123\r", 1, "several lines"],
])("%s at a hidden prompt stores nothing, on a terminal with no size too", async (_, keys, code, says) => {
  const before = await cli.must("vault list");
  const words = ["vault", "set", "bakery/supplier", "--host", "api.flourco.example"];
  expect(await cli.onTerminal(words, [["Enter", keys]], 0)).toMatchObject({
    code,
    screen: expect.stringContaining(says),
  });
  expect(await cli.must("vault list")).toEqual(before);
});

test("a module's own error code never picks the exit code", async () => {
  const run = `() => { throw Object.assign(new Error("no \\u001b[2J"), { code: "presence_needed" }); }`;
  const tool = `ctx.tool("juno.fail", { description: "Fail", examples: [{ input: {} }], run: (input) => input.fail ? (${run})() : {} });`;
  const hook = `ctx.tool("juno.paid", { description: "Hear", examples: [{ input: {} }], run: () => ({}) });`;
  const tools = [{ name: "juno.fail" }, { name: "juno.paid", reach: "hook" }];
  cli.write(moduleFiles("juno", { does: { tools } }, `${tool} ${hook} ctx.log.info("first\\nsecond");`));
  await cli.add("juno");
  expect(await cli.run("call juno.fail {fail:true}")).toEqual({
    code: 1,
    out: "",
    err: "error[presence_needed]: no \\u{1b}[2J\n",
  });
});

test("a logged text keeps its lines, set in under its entry", async () => {
  expect((await cli.run("logs juno")).out).toContain("info   first\n    second\n");
});

test("calling a webhook's tool says how it is reached", async () => {
  expect((await cli.json("call juno.paid")).error.message).toContain("vyre hooks url juno.paid");
});
