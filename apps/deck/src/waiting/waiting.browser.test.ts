import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { type Deck, openDeck, seriousFindings, soon } from "../deck.fixture.js";

let deck: Deck;
beforeAll(async () => {
  deck = await openDeck();
});
afterEach(async () => {
  await deck.reset();
  expect(deck.errors).toEqual([]);
});
afterAll(() => deck.close());

const MAIL = { body: "Ready at nine", to: "juno@juniper.example" };
const fate = (id: string) => deck.fate(id);

test("a hold appears without a reload, and a double click approves it once and the next not at all", async () => {
  const [first, second] = [await deck.hold(MAIL), await deck.hold({ ...MAIL, body: "Ready at ten" })];
  await soon(() => deck.page.title()).toBe("(2) Vyre");
  const words = await first.card.innerText();
  for (const part of ["Sends something as you", "the agent kit", "api.post.example", MAIL.to])
    expect(words).toContain(part);
  expect(deck.vendor.received).toEqual([]);

  await deck.button("Approve", first.card).dblclick({ delay: 60 });
  await soon(() => fate(first.id)).toMatchObject({ outcome: "done" });
  expect(deck.vendor.received).toEqual([MAIL]);
  expect((await fate(second.id)).state).toBe("held");
  await deck.request("gate.reject", { id: second.id });
});

test("the edit form follows the schema, and what it sends is what runs", async () => {
  const { id, card } = await deck.hold({ ...MAIL, copies: ["alex", "kit"], unlisted: 1 });
  await deck.button("Edit", card).click();
  await card.getByLabel("body").fill("Ready at eleven");
  await card.getByLabel("urgency").selectOption("high");
  await deck.button("Remove copies 1", card).click();
  await deck.button("Add to copies", card).click();
  await card.getByRole("textbox", { name: "copies 2" }).fill("juno");
  await deck.button("Set parcel", card).click();
  await card.getByLabel("kg").pressSequentially("1.05");
  await card.getByLabel("extra").fill("{ not JSON");
  await deck.button("Approve as edited", card).click();
  expect(await seriousFindings(deck.page)).toEqual([]);
  expect((await fate(id)).state).toBe("held");

  await card.getByLabel("extra").fill('{"gift": true}');
  await deck.button("Approve as edited", card).click();
  const edit = {
    body: "Ready at eleven",
    urgency: "high",
    copies: ["kit", "juno"],
    parcel: { kg: 1.05 },
    extra: { gift: true },
  };
  await soon(() => deck.vendor.received).toEqual([{ ...MAIL, ...edit, unlisted: 1 }]);
});

test("an edit that the tool refuses leaves the hold waiting, and it can be rejected by keyboard with a reason", async () => {
  const { id, card } = await deck.hold({ ...MAIL, body: "Closed today" });
  await deck.button("Edit", card).click();
  await deck.button("Show JSON", card).click();
  await card.getByLabel("Input").fill('{"body": "Closed today"}');
  await deck.button("Approve as edited", card).click();
  expect(await card.getByRole("alert").innerText()).toContain("to is required");

  await deck.button("Cancel", card).press("Enter");
  await deck.page.keyboard.press("Tab");
  await deck.page.keyboard.press("Enter");
  await card.getByLabel("Reason").waitFor();
  await deck.page.keyboard.type("we are open\n");
  await soon(() => fate(id)).toMatchObject({ state: "rejected", reason: "we are open" });
  await soon(() => deck.page.evaluate("document.activeElement.textContent")).toContain(`${id}:`);
  expect(deck.vendor.received).toEqual([]);
});

test("hostile text is shown whole, as text, with the recipient after it in sight", async () => {
  const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
  const body = `${"x".repeat(2_000)}${markup}${"\n".repeat(300)}\u001b[2K\u202eelpmaxe.tik`;
  const { id, card } = await deck.hold({ body, "<b>to\u200b": "alex", to: MAIL.to });
  const words = await card.innerText();
  for (const part of [
    "x".repeat(2_000) + markup,
    "\\n".repeat(300),
    "\\u{1b}[2K\\u{202e}elpmaxe.tik",
    "<b>to\\u{200b}",
  ]) {
    expect(words).toContain(part);
  }
  expect(words).not.toMatch(/[\u202e\u200b]/);
  expect(await card.locator("img, script, b").count()).toBe(0);
  expect((await card.getByText(MAIL.to, { exact: true }).boundingBox())?.y).toBeLessThan(1_200);
  expect(await deck.page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(1_200);
  await deck.request("gate.reject", { id });
});

test("an unknown outcome stays on top until the person has checked", async () => {
  const { id, card } = await deck.hold({ ...MAIL, to: "nobody" });
  await deck.button("Approve", card).click();
  await card.getByText("This may or may not have happened.").waitFor();
  expect(await seriousFindings(deck.page)).toEqual([]);
  await deck.button("I have checked", card).click();
  await soon(() => fate(id)).toMatchObject({ outcome: "unknown", dismissed: true });
  expect(deck.vendor.received).toHaveLength(1);
});

test("a call refused as not asked becomes an ask for that call in one tap", async () => {
  const price = (cents: number) =>
    deck.request("call", { tool: "counter.price", input: { cents }, as: "agent", agent: "kit" });
  expect((await price(450)).error?.code).toBe("not_asked");
  await deck.button("Allow once").click();
  await deck.page.getByText("Allowed once").waitFor();
  expect((await price(45)).error?.code).toBe("not_asked");
  expect(await price(450)).toEqual({ data: { cents: 450 } });
});

test("a new hold raises a notification without its content", async () => {
  await deck.page.evaluate(`window.raised = [];
    window.Notification = class { static permission = "granted"; constructor(title, { body }) { raised.push([title, body]) } }`);
  await deck.hold({ ...MAIL, body: "A private matter" });
  await soon(() => deck.page.evaluate("raised")).toEqual([
    ["The agent kit is waiting for you", "Sends something as you, through counter.mail"],
  ]);
});

test("the page says when the daemon has gone, and carries on when it is back", async () => {
  await deck.hold({ ...MAIL, body: "Back soon" });
  await deck.button("Approve").waitFor();
  await deck.cli.must("down");
  const banner = deck.page.getByText("Vyre is not running.");
  await banner.waitFor();
  expect(await seriousFindings(deck.page)).toEqual([]);
  await deck.cli.must("up");
  await banner.waitFor({ state: "detached" });
  await deck.button("Approve").click();
  await soon(() => deck.vendor.received).toMatchObject([{ body: "Back soon" }]);
});
