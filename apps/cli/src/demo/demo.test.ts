import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, afterEach, expect, test } from "vitest";
import { HAS_TERMINAL, isAlive, openCli } from "../cli.fixture.js";

const cli = openCli();
afterAll(cli.close);
afterEach(() => {
  expect(readdirSync(cli.temp)).toEqual([]);
  expect(readdirSync(cli.root)).toEqual(["tmp"]);
});

test("the demo tells the whole story, and leaves nothing behind", async () => {
  const { out, err, code } = await cli.run("demo");
  expect({ err, code }).toEqual({ err: "", code: 0 });
  const story = [
    "bakery.flour",
    "Added bakery",
    "goes only to api.flourco.example",
    "bakery_add",
    "not_asked",
    "has received 0 requests",
    "Sends +POST https://api.flourco.example/orders\n.{1,20}body.kg +25",
    "the demo approves it for you",
    "has received 1 request\n",
    "POST /orders .*carrying the key",
    '"outcome":"done"',
    "body.kg is 3000. Approved: 30",
    "has still received 1 request\n",
    "Try next",
  ];
  expect(out).toMatch(new RegExp(story.join(".*"), "s"));
  expect(out).not.toContain("\u001b");
});

test("with no wall it runs its own example as trusted", async () => {
  expect(await cli.json("demo", { env: { VYRE_WALL: "none" } })).toMatchObject({
    exit: 0,
    wall: "none",
    requests: [{ method: "POST", hasKey: true }],
    result: { state: "approved", outcome: "done" },
  });
});

test.skipIf(!HAS_TERMINAL)("on a terminal it asks, and a no sends nothing", async () => {
  const { screen, code } = await cli.onTerminal(["demo"], [["hold-1?", "n"]]);
  expect(code).toBe(0);
  expect(screen).toContain("hold-1 is rejected");
  expect(screen).not.toContain("carrying the key");
});

test.each([
  ["Ctrl-C", 130],
  ["a reader that leaves", 0],
])("%s in the middle also ends its daemon and removes its home", async (how, code) => {
  const child = cli.start(["demo"]);
  const exit = new Promise((resolve) => child.on("close", resolve));
  for await (const line of createInterface(child.stdout)) if (line.includes("It records an order")) break;
  const [home = ""] = readdirSync(cli.temp).filter((name) => name.startsWith("vyre-demo-"));
  const pid = Number.parseInt(readdirSync(join(cli.temp, home, "run/owner"))[0] ?? "", 10);
  expect(pid).toBeGreaterThan(1);
  if (how === "Ctrl-C") child.kill("SIGINT");
  else child.stdout.destroy();
  expect(await exit).toBe(code);
  await expect.poll(() => isAlive(pid), { timeout: 10_000 }).toBe(false);
});
