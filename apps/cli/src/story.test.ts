import { stripVTControlCharacters } from "node:util";
import { createClient } from "@vyre/daemon/client";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createAuthenticator } from "../../../packages/daemon/src/presence/authenticator.fixture.js";
import { BAKERY, HAS_TERMINAL, isAlive, moduleFiles, openCli } from "./cli.fixture.js";
import { openSupplier } from "./demo/supplier.js";

const KEY = "juniper-flour-key";
const cli = openCli();
const supplier = await openSupplier(KEY);
/** The orders that have reached the supplier since the last look. */
const orders = () =>
  supplier.received.splice(0).map(({ body, authorization }) => ({ ...JSON.parse(body), authorization }));
const sent = (kg: number) => [{ kg, authorization: `Bearer ${KEY}` }];
const hold = async (kg: number): Promise<string> => (await cli.must(`call bakery.flour {kg:${kg}} --agent kit`)).held;

beforeAll(async () => {
  await cli.add(BAKERY);
  await cli.must("vault set bakery/supplier --host api.flourco.example", { stdin: `${KEY}\n` });
  await cli.must(`hosts map api.flourco.example ${supplier.origin}`);
});
afterAll(async () => {
  supplier.close();
  await cli.close();
});

test("an agent's order is held, survives a killed daemon, and is sent once on approval", async () => {
  const kit = await cli.agent();
  const order = await kit.callTool({ name: "bakery_add", arguments: { customer: "Juniper Studio", items: 24 } });
  expect(order.isError).toBeFalsy();
  expect(JSON.stringify(await kit.callTool({ name: "bakery_target", arguments: { target: 60 } }))).toContain(
    "not_asked",
  );
  const flour = await kit.callTool({ name: "bakery_flour", arguments: { kg: 25 } });
  expect(flour.structuredContent).toMatchObject({ held: "hold-1" });

  const { pid } = await cli.must("status");
  expect(pid).toBeGreaterThan(1);
  process.kill(pid, "SIGKILL");
  await expect.poll(() => isAlive(pid), { timeout: 10_000 }).toBe(false);

  expect((await cli.must("gate list")).holds).toMatchObject([{ id: "hold-1", state: "held", content: { kg: 25 } }]);
  const unasked = await cli.run("gate approve hold-1");
  expect(unasked).toEqual({
    code: 1,
    out: expect.stringMatching(/kg +25/),
    err: expect.stringContaining("pass --yes"),
  });
  expect(orders()).toEqual([]);
  expect(await cli.json("gate approve hold-1 --yes")).toMatchObject({ exit: 0, data: { kg: 25, cleared: "approved" } });
  expect(orders()).toEqual(sent(25));
  const fate = await kit.callTool({ name: "gate_status", arguments: { id: "hold-1" } });
  expect(fate.structuredContent).toMatchObject({ state: "approved", outcome: "done" });
});

test("two processes approve one hold, and the loser hears that it was decided", async () => {
  const id = await hold(26);
  const both = await Promise.all([1, 2].map(() => cli.json(`gate approve ${id} --yes`)));
  expect(both.map(({ exit }) => exit).sort()).toEqual([0, 1]);
  expect(both.find(({ error }) => error).error.message).toMatch(/already/);
  expect(orders()).toEqual(sent(26));
});

test("a bad edit leaves the hold waiting, and a good one is what is shown and sent", async () => {
  const id = await hold(27);
  expect(await cli.json(`gate approve ${id} --yes --edit {kg:0}`)).toMatchObject({
    exit: 1,
    error: { code: "bad_input" },
  });
  expect(await cli.run(`gate approve ${id} --yes --edit {kg:10}`)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/Your edit +kg +10.*Sends +POST .*body\.kg +10/s),
  });
  expect(orders()).toEqual(sent(10));
});

test("a rejected hold sends nothing, and a repeat is declined", async () => {
  const id = await hold(28);
  expect((await cli.must(["gate", "reject", id, "--reason", "we have enough"])).hold).toMatchObject({
    state: "rejected",
  });
  expect(await cli.json("call bakery.flour {kg:28} --agent kit --yes")).toMatchObject({
    exit: 1,
    error: { code: "declined" },
  });
  expect(orders()).toEqual([]);
});

test("the person's outward call is held with no terminal, and runs with --yes", async () => {
  expect(await cli.json("call bakery.flour {kg:29}")).toEqual({ exit: 0, held: expect.stringMatching(/^hold-/) });
  expect(await cli.json("call bakery.flour {kg:30} --yes")).toMatchObject({ exit: 0, data: { cleared: "person" } });
  expect(orders()).toEqual(sent(30));
});

test("asks and the person's words let an agent's call through", async () => {
  const { ask } = await cli.must("asks add bakery.flour --standing --max kg=5 --per-day 2");
  expect(await cli.json("call bakery.flour {kg:5} --as agent")).toMatchObject({ data: { cleared: "asked" } });
  expect((await cli.run("asks list")).out).toMatch(/2 a day, 1 used today +kg up to 5/);
  await cli.must(`asks revoke ${ask.id}`);
  await cli.must("said order 31 kg of flour");
  expect(await cli.json("call bakery.flour {kg:31} --as agent")).toMatchObject({ data: { cleared: "asked" } });
  expect(orders()).toEqual([...sent(5), ...sent(31)]);
});

test("a prompt hook prints nothing and clears nothing, and its words show on the card", async () => {
  expect(await cli.run("said --hook", { stdin: '{"prompt": "order 32 kg of flour"}' })).toEqual({
    code: 0,
    out: "",
    err: "",
  });
  expect((await cli.run(`gate show ${await hold(32)}`)).out).toMatch(/Hook heard +"order 32 kg of flour"/);
  expect(await cli.run("said --hook", { stdin: "not json" })).toMatchObject({ code: 1, out: "" });
});

test("a locked vault is exit 4, and the hold can still be approved afterwards", async () => {
  const id = await hold(33);
  await cli.must("vault passphrase", { stdin: "northwind rye loaf\n" });
  await cli.must("vault lock");
  expect(await cli.json(`gate approve ${id} --yes`)).toMatchObject({ exit: 4, error: { code: "locked" } });
  expect((await cli.json("vault unlock", { stdin: "wrong one\n" })).exit).not.toBe(0);
  await cli.must("vault unlock", { stdin: "northwind rye loaf\r\n" });
  await cli.must("vault passphrase --remove", { stdin: "northwind rye loaf" });
  await cli.must(`gate approve ${id} --yes`);
  expect(orders()).toEqual(sent(33));
});

test.skipIf(!HAS_TERMINAL)(
  "on a terminal, Enter alone approves nothing, y does, and a secret is not echoed",
  async () => {
    const id = await hold(34);
    expect(await cli.onTerminal(["gate", "approve", id], [["Approve", "\r"]])).toMatchObject({ code: 1 });
    expect(await cli.onTerminal(["gate", "approve", id], [["Approve", "\u0003"]])).toMatchObject({ code: 130 });
    const stored = await cli.onTerminal(
      ["vault", "set", "bakery/supplier", "--host", "api.flourco.example"],
      [["Enter", `${KEY}\r`]],
    );
    expect(stored).toEqual({ code: 0, screen: expect.not.stringContaining(KEY) });
    expect(orders()).toEqual([]);
    expect(await cli.onTerminal(["gate", "approve", id], [["Approve", "y"]])).toMatchObject({ code: 0 });
    expect(orders()).toEqual(sent(34));
  },
);

test("a card shows all of a long, hostile field, escaped, with the recipient that comes last", async () => {
  const tool = `ctx.tool("post.send", { description: "Send a letter", examples: [{ input: {} }], run: () => ({}) });`;
  cli.write(
    moduleFiles("post", { does: { tools: [{ name: "post.send", summary: "send a letter", outward: "send" }] } }, tool),
  );
  await cli.add("post");
  const input = { body: `${"x".repeat(2000)}\n\u001b[2K\u202e`, to: "alex@juniper.example" };
  const { held } = await cli.must(["call", "post.send", "-", "--as", "agent"], { stdin: JSON.stringify(input) });
  const shown = `"${"x".repeat(2000)}\\n\\u001b[2K\\u{202e}"`;

  const { out } = await cli.run(`gate show ${held}`);
  expect(out).toContain(shown);
  expect(out).toMatch(/to +"alex@juniper.example"/);
  const raw = (await cli.run(`gate show ${held} --json`)).out;
  expect(JSON.parse(raw).hold.content).toEqual(input);
  for (const text of [out, raw, (await cli.run("gate list")).out])
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);

  if (!HAS_TERMINAL) return;
  const { screen } = await cli.onTerminal(["gate", "show", held]);
  const lines = stripVTControlCharacters(screen)
    .split(/[\r\n]+/)
    .filter((line) => /^[╭│╰]/.test(line));
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(lines.map((line) => line.slice(1).trim()).join("")).toContain(shown);
});

test("with a passkey enrolled, approving exits 3 with a link and sends nothing", async () => {
  const daemon = createClient({ home: cli.home });
  const { origin } = new URL((await cli.must("deck --no-open")).url);
  const { challenge } = await daemon.request("passkey.begin", {});
  await daemon.request("passkey.add", {
    name: "Laptop",
    challenge,
    answer: createAuthenticator(origin).create(challenge),
  });

  const id = await hold(35);
  expect(await cli.run(`gate approve ${id} --yes`)).toMatchObject({
    code: 3,
    err: expect.stringContaining(`${origin}/`),
  });
  expect(await cli.json("call bakery.flour {kg:36} --yes")).toMatchObject({
    exit: 3,
    error: { code: "presence_needed" },
  });
  expect(orders()).toEqual([]);
});
