import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { BIN, HAS_TERMINAL, openCli } from "../../../cli/src/cli.fixture.js";
import { openBrowser, soon } from "../deck.fixture.js";

test.runIf(HAS_TERMINAL)("on a terminal, the demo's hold can be edited and approved in the Deck", async () => {
  const [cli, browser] = [openCli({ NODE: process.execPath, BIN, NO_COLOR: "1" }), await openBrowser()];
  const demo = spawn("script", ["-qec", 'stty cols 100; "$NODE" "$BIN" demo', "/dev/null"], { env: cli.env });
  const exit = once(demo, "close");
  onTestFinished(async () => {
    demo.kill();
    await Promise.all([browser.close(), cli.close()]);
  });
  let screen = "";
  demo.stdout.on("data", (chunk) => (screen += chunk));

  await soon(() => screen).toContain("/#/enter/");
  const page = await browser.newPage();
  await page.goto(/http:\S+\/enter\/\S+/.exec(screen)?.[0] ?? "");
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("kg").fill("10");
  await page.getByRole("button", { name: "Approve as edited" }).click();

  await soon(() => screen).toContain("Press Enter to end the demo");
  expect(screen).toMatch(/POST \/orders \{"kg":10\}, carrying the key/);
  demo.stdin.write("\n");
  expect(await exit).toEqual([0, null]);
});
