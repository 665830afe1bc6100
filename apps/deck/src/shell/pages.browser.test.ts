import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { COUNTER, type Deck, openDeck, seriousFindings, soon } from "../deck.fixture.js";

let deck: Deck;
const elsewhere: string[] = [];
beforeAll(async () => {
  deck = await openDeck({ empty: true });
  deck.page.on("request", (request) => request.url().startsWith(`${deck.origin}/`) || elsewhere.push(request.url()));
});
afterEach(() => expect([deck.errors, elsewhere]).toEqual([[], []]));
afterAll(() => deck.close());

/** Visits each page until its words are there. Then axe checks both themes, and nothing may be wider than a phone. */
async function checkPages(pages: Record<string, string>): Promise<void> {
  const { page } = deck;
  for (const [path, words] of Object.entries(pages)) {
    await deck.visit(path);
    await page.getByRole("main").getByText(words).filter({ visible: true }).first().waitFor();
    for (const [colorScheme, width] of [
      ["dark", 360],
      ["light", 1200],
    ] as const) {
      await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize({ width, height: 800 })]);
      expect(await seriousFindings(page), `${path}, ${colorScheme}`).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth"), path).toBeLessThanOrEqual(width);
    }
  }
}

test("each empty page says what will be there", () =>
  checkPages({
    waiting: "Nothing is waiting",
    now: "No cards yet",
    modules: "vyre module new",
    "activity/asks": "No asks",
  }));

test("a module is installed from its card, given a key that never comes back, and tried", async () => {
  const { page, button } = deck;
  await deck.visit("modules");
  await button("Add a module").click();
  await page.getByLabel("Folder, tarball or git URL").fill(COUNTER);
  await button("Check it").click();
  await soon(() => page.getByRole("dialog").innerText()).toContain("counter.mail");
  expect(await seriousFindings(page)).toEqual([]);
  expect((await deck.request("module.list", {})).modules).toEqual([]);
  await button("Install").click();

  await page.getByRole("link", { name: "Keys" }).click();
  await button("Set key").click();
  await page.getByLabel("Key", { exact: true }).fill("post-key-0123456789");
  await page.getByLabel("Send it only to").fill("api.post.example");
  await button("Store").click();
  await page.getByText("Sent only to api.post.example").waitFor();
  expect(await page.content()).not.toContain("0123456789");

  await page.getByRole("link", { name: "Tools" }).click();
  await button("Try counter.sell").click();
  await page.getByLabel("count", { exact: true }).fill("24");
  await page.getByLabel("note").fill("Juniper Studio took <b>rye</b>");
  await button("Run").click();
  await soon(() => page.getByRole("status", { name: "Result" }).innerText()).toMatch(/sold\s+24/);
  await button("Close").click();
});

test("a standing ask is made with its bounds", async () => {
  await deck.visit("activity/asks");
  await deck.button("Standing ask").click();
  await deck.page.getByLabel("Tool").selectOption("counter.price");
  await deck.page.getByLabel("cents", { exact: true }).fill("500");
  await deck.page.getByLabel("Times a day").fill("2");
  expect(await seriousFindings(deck.page)).toEqual([]);
  await deck.button("Allow").click();
  await soon(() => deck.request("asks.list", {})).toMatchObject({ asks: [{ max: { cents: 500 }, perDay: 2 }] });
});

test("every page passes axe in both themes, and fits a phone", async () => {
  const { id } = await deck.hold({ body: "Ready at nine\u202e\n", to: "juno@juniper.example", parcel: { kg: 2 } });
  await deck.request("call", { tool: "counter.price", input: { cents: 900 }, as: "agent", agent: "kit" });
  const note = "Juniper Studio took <b>rye</b>";
  await checkPages({
    waiting: "Allow once",
    [`hold/${id}`]: "Ready at nine",
    now: note,
    modules: "Running",
    "modules/counter": "What it may do",
    "modules/counter/tools": "Sends as you",
    "modules/counter/settings": "Till PIN",
    "modules/counter/keys": "Replace",
    "modules/counter/logs": note,
    "view/counter/till": "Drawn by",
    activity: "counter.mail",
    "activity/undo": "Undo will run",
    "activity/memory": note,
    "activity/asks": "cents up to 500",
    "activity/spend": "of $0.50 today",
    settings: "Name of the shop",
  });
}, 120_000);

test("the audit log filters, memory searches, and undo runs the inverse", async () => {
  const { page } = deck;
  await deck.visit("activity");
  await page.getByLabel("Every call too").check();
  await page.getByLabel("Outcome").selectOption("error");
  await soon(() => page.getByRole("main").getByRole("listitem").allInnerTexts()).toEqual([
    expect.stringContaining("not_asked"),
  ]);

  await deck.visit("activity/memory");
  await page.getByRole("searchbox").fill("spelt");
  await page.getByText("Nothing matches").waitFor();
  await page.getByRole("searchbox").fill("juniper");
  await page.getByText("Juniper Studio took").waitFor();

  await deck.visit("activity/undo");
  await deck.button("Undo").click();
  await page.getByText("Undone", { exact: true }).waitFor();
  expect((await deck.request("call", { tool: "counter.today" })).data).toMatchObject({ title: "0 sold today" });
});

test("an update shows what widened before it is installed, and the switch turns the module off", async () => {
  const { page, button } = deck;
  const next = join(deck.cli.root, "counter");
  cpSync(COUNTER, next, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(next, "module.json"), "utf8"));
  manifest.needs.network = ["prices.flourco.example"];
  writeFileSync(join(next, "module.json"), JSON.stringify({ ...manifest, version: "0.2.0" }));

  await deck.visit("modules/counter");
  await button("Update").click();
  await page.getByLabel("Folder, tarball or git URL").fill(next);
  await button("Check it").click();
  const dialog = page.getByRole("dialog");
  await soon(() => dialog.innerText()).toMatch(/may do more[\s\S]*prices\.flourco\.example/);
  await button("Update", dialog).click();
  await page.getByText("0.2.0 ·").waitFor();
  await page.getByRole("switch", { name: "Run counter" }).click();
  await soon(() => deck.request("module.list", {})).toMatchObject({ modules: [{ version: "0.2.0", state: "off" }] });
});

test("a link that was used signs nobody else in, and its key does not stay in the address", async () => {
  const { url } = await deck.request("deck.link", {});
  const [first, second] = [await deck.browser.newPage(), await deck.browser.newPage()];
  await first.goto(url);
  await first.getByRole("heading", { name: "Waiting" }).waitFor();
  expect(first.url()).toBe(`${deck.origin}/#/`);
  await second.goto(url);
  await second.getByText("That link has been used").waitFor();
  expect(await seriousFindings(second)).toEqual([]);
});
