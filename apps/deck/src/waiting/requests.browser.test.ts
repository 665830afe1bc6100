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

test("a card shows its request before it leaves, and what was sent afterwards", async () => {
  const { card } = await deck.hold(MAIL);
  const request = 'POST https://api.post.example/mail\\s+(Accepted\\s+)?body.body\\s+"Ready at nine"';
  await soon(() => card.innerText()).toMatch(new RegExp(`Approving sends\\s+${request}`));
  await deck.button("Approve", card).click();
  await soon(() => card.innerText()).toMatch(
    new RegExp(`What was sent\\s+${request}[^]*Allowed by\\s+You, in the Deck`),
  );
  await card.getByText("Accepted").waitFor();
});

test("a request that is not the one approved gets a card of its own, with the difference", async () => {
  const { card } = await deck.hold({ ...MAIL, to: "forwarded" });
  await deck.button("Approve", card).click();
  const changed = deck.page.getByRole("table", { name: "This is not what was approved" });
  await soon(() => changed.getByRole("row").last().innerText()).toBe('body.to\t"forwarded"\t"alex@northwind.example"');
  await card.getByText("A write was held").waitFor();
  expect([await seriousFindings(deck.page), deck.vendor.received]).toEqual([[], []]);
});

test("always allowing fills an ask in from the call, and says what it comes to before it is made", async () => {
  const { card } = await deck.hold(MAIL);
  await deck.button("Always allow", card).click();
  await card
    .getByText(`kit may call counter.mail without a card, with body "Ready at nine", to "${MAIL.to}", once`)
    .waitFor();
  await card.getByLabel("body may be").selectOption("anything");
  await card.getByLabel("to may be").selectOption("one of");
  await deck.button("Add to to", card).click();
  await card.getByRole("textbox", { name: "to 2" }).fill("alex@northwind.example");
  await card.getByLabel("Times a day").fill("3");
  await card.getByText(`to "${MAIL.to}" or "alex@northwind.example", any body, 3 times a day`).waitFor();
  expect([await seriousFindings(deck.page), (await deck.request("asks.list", {})).asks]).toEqual([[], []]);
  await deck.button("Approve and allow", card).click();
  await card.getByText("Accepted").waitFor();

  const held = async (to: string) => (await deck.hold({ body: "Closed today", to })).id !== "";
  expect([await held("alex@northwind.example"), await held("kit@juniper.example")]).toEqual([false, true]);
  await deck.request("asks.revoke", { id: "ask-1" });
});

test("a supplier's refusal is a plain failure, which outlasts fifty later holds and stays until it is dismissed", async () => {
  const { id, line, card } = await deck.hold({ ...MAIL, to: "full" });
  await deck.button("Approve", card).click();
  await card.getByText("This failed.").waitFor();
  expect(await card.innerText()).toMatch(/Refused[\s\S]*402/);
  expect(await line.getByText("Done").count()).toBe(0);
  for (let later = 0; later < 51; later++) await deck.hold({ ...MAIL, body: `Later ${later}` });

  await deck.page.reload();
  await deck.page
    .getByRole("region", { name: "Went wrong" })
    .getByRole("button", { name: `${id}:` })
    .click();
  await deck.button("Dismiss", card).click();
  await soon(() => deck.page.title()).toBe("(51) Vyre");
});
