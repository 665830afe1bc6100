import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { moduleFiles } from "../../../cli/src/cli.fixture.js";
import { type Deck, openDeck, seriousFindings, soon } from "../deck.fixture.js";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

let deck: Deck;
beforeAll(async () => {
  deck = await openDeck();
  const needs = { spend: { dailyUsd: 1 }, connections: [{ provider: "notes", purpose: "keep notes" }] };
  const does = { tools: ["ask", "photo"].map((verb) => ({ name: `studio.${verb}`, summary: `try ${verb}` })) };
  const body = `
    const tool = (name, run) => ctx.tool(name, { description: name, input: { type: "object" }, examples: [{ input: {} }], run });
    tool("studio.ask", () => ctx.ask("Which flour?", { purpose: "advice", maxUsd: 0.25 }));
    const bytes = Uint8Array.from(atob("${PIXEL}"), (byte) => byte.charCodeAt(0));
    tool("studio.photo", () => ({ photo: ctx.media(bytes, "image/png"), logo: ctx.media(bytes, "image/svg+xml") }));`;
  deck.cli.write(moduleFiles("studio", { vyre: "1.1", needs, does }, body));
  await deck.cli.add("studio");
});
afterEach(() => expect(deck.errors).toEqual([]));
afterAll(() => deck.close());

test("a module's page says that its model and connection are missing, and takes both", async () => {
  const { page, button } = deck;
  await deck.visit("modules");
  await page.getByRole("link", { name: "Has no connection or model yet" }).click();
  await button("Connect").click();
  await page.getByLabel("URL", { exact: true }).fill(" https://mcp.notes.example/mcp ");
  await page.getByLabel("Token").fill("notes-token-0123456789");
  await page.getByLabel("Tools that only read").fill("search\nget_note\n");
  expect(await seriousFindings(page)).toEqual([]);
  await button("Connect", page.getByRole("dialog")).click();
  await page.getByText("It has no connection to notes.").waitFor({ state: "detached" });
  expect((await deck.request("connections.list", {})).connections).toMatchObject([
    { provider: "notes", target: "https://mcp.notes.example/mcp", hasToken: true, reads: ["search", "get_note"] },
  ]);

  await button("Set the model").click();
  await page.getByLabel("Kind of API").selectOption("openai");
  await page.getByLabel("Model's name").fill("rye-1");
  await page.getByLabel("Base URL").fill(`${deck.vendor.origin}/v1`);
  await page.getByLabel("Input price").fill("1.5");
  await page.getByLabel("Output price").fill("600");
  expect(await seriousFindings(page)).toEqual([]);
  await button("Save").click();
  await page.getByText("No model is set.").waitFor({ state: "detached" });
  expect((await deck.request("model.show", {})).model).toMatchObject({ model: "rye-1", inputUsdPerMillion: 1.5 });
});

test("a model call that nobody counted is charted as a bound, and not as measured", async () => {
  await deck.request("call", { tool: "studio.ask" });
  await deck.visit("activity/spend");
  await soon(() => deck.page.getByRole("figure").filter({ hasText: "studio" }).innerText()).toMatch(
    /at most \$0\.25 of \$1\.00 today[\s\S]*\$0\.25 is not measured/,
  );
});

test("a host is mapped and unmapped, and a bad address is refused in the form", async () => {
  const { page, button } = deck;
  const hosts = async () => (await deck.request("hosts.list", {})).hosts.map(({ host }) => host);
  await deck.visit("settings");
  await button("Add a host mapping").click();
  await page.getByLabel("Host", { exact: true }).fill("api.flourco.example");
  await page.getByLabel("Goes to").fill("the mill");
  await button("Map it").click();
  await page.getByRole("alert").waitFor();
  await page.getByLabel("Goes to").fill(deck.vendor.origin);
  await button("Map it").click();
  await soon(hosts).toContain("api.flourco.example");
  await button("Remove the mapping of api.flourco.example").click();
  await button("Remove", page.getByRole("dialog")).click();
  await soon(hosts).toEqual(["api.post.example"]);
});

test("an image in a result is shown, and an SVG is only offered as a file", async () => {
  await deck.visit("modules/studio/tools");
  await deck.button("Try studio.photo").click();
  await deck.button("Run").click();
  const result = deck.page.getByRole("status", { name: "Result" });
  await soon(() => result.locator("img").evaluateAll((all) => all.map((image) => image.naturalWidth))).toEqual([1]);
  await result.getByRole("link", { name: "image/svg+xml" }).waitFor();
  await deck.button("Close").click();
});

test("a panel follows a call from elsewhere, and no refresh reaches the audit log", async () => {
  await deck.visit("now");
  const panel = deck.page.frameLocator("iframe");
  await panel.getByText("Rye: 12 left").waitFor();
  await deck.request("call", { tool: "counter.sell", input: { count: 2, note: "Two rye" }, as: "agent", agent: "kit" });
  await panel.getByText("Rye: 10 left").waitFor();
  const { entries } = await deck.request("audit", { module: "counter", action: "call" });
  expect(entries.map(({ tool }) => tool)).toEqual(["counter.sell"]);
});

test("undo says what it will run, and is not offered while that cannot work", async () => {
  await deck.visit("activity/undo");
  await deck.page.getByText("Undo will run counter.sell (record a sale) with count -2").waitFor();
  await deck.request("module.disable", { name: "counter" });
  await deck.page.getByText("Counter is not running").waitFor();
  expect(await deck.page.getByRole("button", { name: "Undo", exact: true }).count()).toBe(0);
  await deck.request("module.enable", { name: "counter" });
  await deck.button("Undo").waitFor();
});

test("the audit log says who allowed an act, and leads to what was sent", async () => {
  const { id } = await deck.hold({ body: "Ready at nine", to: "juno@juniper.example" });
  await deck.visit(`hold/${id}`);
  await deck.button("Approve").click();
  await soon(() => deck.fate(id)).toMatchObject({ outcome: "done" });
  await deck.request("vault.passphrase", { passphrase: "rye and spelt loaves" });
  await deck.request("vault.lock", {});
  await deck.visit("activity");
  const log = deck.page.getByRole("list", { name: "Audit log" });
  await soon(() => log.innerText()).toMatch(
    /Locked the vault[\s\S]*You, in the Deck\s+Allowed counter\.mail[\s\S]*You, in a terminal\s+Turned off counter/,
  );
  expect(await log.innerText()).not.toContain("Called");
  await deck.button(`The card of ${id}`).first().click();
  await soon(() => deck.page.getByRole("dialog").innerText()).toMatch(/What was sent[\s\S]*api\.post\.example\/mail/);
});
