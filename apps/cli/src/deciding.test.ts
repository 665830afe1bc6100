import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createClient } from "@vyre/daemon/client";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BAKERY, HAS_TERMINAL, openCli } from "./cli.fixture.js";
import { openSupplier } from "./demo/supplier.js";

const KEY = "juniper-flour-key";
const SOON = { timeout: 30_000 };
const cli = openCli({ VYRE_NOTIFY: "on" });
const [supplier, ntfy] = [await openSupplier(KEY), await openSupplier("")];
const { request } = createClient({ home: cli.home });
const order = (kg: number, agent = "kit") =>
  request("call", { tool: "bakery.flour", input: { kg }, as: "agent", agent });
const hold = async (kg: number) => String((await order(kg)).held);
const ordered = () => supplier.received.splice(0).map(({ body }) => JSON.parse(body).kg);
const setKey = (secret: string) =>
  request("vault.set", { module: "bakery", id: "supplier", secret, hosts: ["api.flourco.example"] });

beforeAll(async () => {
  // These stand in for the desktop, ahead of the real ones.
  const program = `#!/bin/sh\necho "$*" | tr '\\n' ' ' >> "$HOME/raised"; echo >> "$HOME/raised"\n`;
  cli.write({ "bin/notify-send": program, "bin/osascript": program, raised: "" });
  for (const name of ["notify-send", "osascript"]) chmodSync(join(cli.root, "bin", name), 0o755);
  cli.env.PATH = join(cli.root, "bin") + delimiter + cli.env.PATH;
  await cli.add(BAKERY);
  await setKey(KEY);
  await request("hosts.map", { host: "api.flourco.example", origin: supplier.origin });
  await request("hosts.map", { host: "ntfy.example", origin: ntfy.origin });
  await request("settings.set", { key: "push.ntfy", text: "https://ntfy.example/alex" });
  await request("settings.set", { key: "push.budget", text: "0" });
});
afterAll(async () => {
  await cli.close();
  for (const standIn of [supplier, ntfy]) standIn.close();
});

test("a burst of holds is one message, and so is a failure: with a link, and none of the content", async () => {
  const raised = () => readFileSync(join(cli.root, "raised"), "utf8").split("\n").slice(0, -1);
  const [first, ...others] = await Promise.all([71, 72, 73].map(hold));
  await expect.poll(() => [raised().length, ntfy.received.length], SOON).toEqual([1, 1]);
  await setKey("a-key-that-is-refused");
  await request("gate.approve", { id: first });
  await expect.poll(() => [raised().length, ntfy.received.length], SOON).toEqual([2, 2]);

  const { origin } = new URL((await request("deck.link", {})).url);
  const told = [
    { topic: "alex", title: "Vyre: 3 holds wait for you", message: "From bakery", click: `${origin}/#/` },
    { topic: "alex", title: `Vyre: ${first} failed`, message: "From bakery", click: `${origin}/#/hold/${first}` },
  ];
  expect(ntfy.received.map(({ body }) => JSON.parse(body))).toEqual(told);
  expect(raised().map((line) => line.slice(line.indexOf("Vyre: ")).trim())).toEqual(
    told.map(({ title, message, click }) => `${title} ${message} ${click}`),
  );

  const rejected = await cli.json(["gate", "reject", first, ...others]);
  expect(rejected).toMatchObject({
    exit: 1,
    answers: [{ error: { code: "not_found" } }, ...others.map((id) => ({ id }))],
  });
  expect((await request("gate.list", {})).holds).toEqual([]);
  await setKey(KEY);
  ordered();
});

test("an agent gets the card's link, and waits while several holds are approved at once", async () => {
  const kit = await cli.agent();
  const { held, message } = Object(
    (await kit.callTool({ name: "bakery_flour", arguments: { kg: 25 } })).structuredContent,
  );
  expect(message).toMatch(
    new RegExp(`card at http://localhost:\\d+/#/hold/${held} .*gate_status with id ${held} and wait 50`),
  );
  const waiting = kit.callTool({ name: "gate_status", arguments: { id: held, wait: 50 } });

  const other = await hold(5);
  await expect(request("gate.approveMany", { ids: [held, "hold-99"] })).rejects.toThrow("hold-99");
  expect(ordered()).toEqual([]);
  const { out, code } = await cli.run(["gate", "approve", other, held, "--yes"]);
  expect([code, ordered()]).toEqual([0, [5, 25]]);
  expect(out).toMatch(new RegExp(`body.kg +5\\b[^]*body.kg +25\\b[^]*${other}: done\n${held}: done`));
  expect((await waiting).structuredContent).toMatchObject({ state: "approved", outcome: "done" });
});

test("--always shows the ask that it fills in from the call, and that ask then covers its like", async () => {
  const words = ["gate", "approve", await hold(20), "--always", "--one-of", "kg=20, 30", "--per-day", "2"];
  const shown = await cli.run(words);
  expect(shown.out).toContain("kit may call bakery.flour with kg 20 or 30 (2 a day)");
  expect([shown.code, (await request("asks.list", {})).asks]).toEqual([1, []]);

  await cli.must([...words, "--yes"]);
  const answers = [await order(30), await order(25), await order(20, "juno")];
  expect([answers.map(({ held }) => held !== undefined), ordered()]).toEqual([
    [false, true, true],
    [20, 30],
  ]);
  for (const { held } of answers.slice(1)) await request("gate.reject", { id: String(held) });
  await request("asks.revoke", { id: "ask-1" });
  const { entries } = await request("audit", { decisions: true, tool: "bakery.flour" });
  expect(entries.map(({ action, caller }) => `${caller} ${action}`)).toEqual(
    expect.arrayContaining(["cli asks.add", "ask-1 approved", "cli asks.revoke"]),
  );
});

test.runIf(HAS_TERMINAL)("gate watch takes one key for each card, and drops those typed ahead", async () => {
  const [first, second] = [await hold(11), await hold(12)];
  const { screen, code } = await cli.onTerminal(
    ["gate", "watch"],
    [
      [`${first}: a approves`, "aaa"],
      [`${second}: a approves`, "r"],
      [`Rejected ${second}`, "q"],
    ],
  );
  expect([code, ordered()], screen).toEqual([0, [11]]);
  expect((await request("gate.show", { id: second })).hold.state).toBe("rejected");
});
