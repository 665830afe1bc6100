import type { Route } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Deck, openDeck, seriousFindings, soon } from "../deck.fixture.js";

let deck: Deck;
const holds: Awaited<ReturnType<Deck["hold"]>>[] = [];
beforeAll(async () => {
  deck = await openDeck();
  for (let order = 1; order <= 30; order++) {
    holds.push(
      await deck.hold({ body: `Order ${order}`, to: order % 10 ? "juno@juniper.example" : "alex@northwind.example" }),
    );
  }
  await deck.page.reload();
});
afterAll(() => deck.close());

const waiting = async () => (await deck.request("gate.list", {})).holds.length;

test("thirty holds take a line each, on a phone too", async () => {
  await deck.page.setViewportSize({ width: 360, height: 740 });
  await deck.page.getByText("30 waiting").waitFor();
  expect(await deck.page.getByRole("article").count()).toBe(0);
  expect(await deck.page.evaluate("document.documentElement.scrollHeight")).toBeLessThan(3 * 740);
  expect(await deck.page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  expect(await seriousFindings(deck.page)).toEqual([]);
});

test("a toast covers no control, at either width", async () => {
  for (const [at, width] of [360, 1200].entries()) {
    await deck.page.setViewportSize({ width, height: 740 });
    const { id, line, card } = holds[20 + at];
    await line.getByRole("button").click();
    await deck.button("Approve", card).click();
    const covered = await deck.page.getByText(`${id} was approved`).evaluate((text) => {
      const toast = text.closest(".toast") as HTMLElement;
      const room = toast.getBoundingClientRect();
      toast.hidden = true;
      const spots = Array.from({ length: 20 }, (_, step) => room.x + (room.width * step) / 20);
      const under = spots.map((x) => document.elementFromPoint(x, room.y + room.height / 2));
      return under.filter((element) => !element || element.closest("button, a, input")).length;
    });
    expect(covered).toBe(0);
  }
  deck.vendor.received.length = 0;
  await deck.button("Clear 2 decided").click();
});

test("the keyboard moves, opens and selects, and what is selected is rejected together", async () => {
  for (const key of ["j", "x", "ArrowDown", "Enter", "j", "x"]) await deck.page.keyboard.press(key);
  await holds[2].card.waitFor();
  expect(await deck.page.getByRole("article").count()).toBe(1);
  await deck.button("Reject selected").click();
  await deck.page.getByLabel("Reason").fill("twice");
  await deck.button("Reject these 2 holds").click();
  await soon(waiting).toBe(26);
  for (const at of [0, 2]) expect(await deck.fate(holds[at].id)).toMatchObject({ state: "rejected", reason: "twice" });
});

test("one signature approves the selected holds that the filter shows, and not one that arrives meanwhile", async () => {
  const { page } = deck;
  const { signatures } = await deck.enrol();
  await deck.visit("waiting");
  await holds[1].line.getByRole("checkbox").check();
  await page.getByLabel("Filter").fill("ALEX order");
  await page.getByRole("checkbox", { name: "Select all" }).check();
  const slow = new Promise<Route>((resolve) => page.route("**/api/gate.show", resolve, { times: 1 }));
  await deck.button("Review").click();
  const dialog = page.getByRole("dialog");
  await soon(() => dialog.getByRole("article").count()).toBe(2);
  expect(await dialog.getByRole("button", { name: "Approve" }).count(), "a card has yet to come").toBe(0);
  await (await slow).continue();
  await soon(() => dialog.getByRole("article").count()).toBe(3);
  const late = await deck.hold({ body: "Order 31", to: "alex@northwind.example" });
  await late.line.waitFor();
  expect(await seriousFindings(page)).toEqual([]);

  const before = await signatures();
  await deck.button("Approve these 3 holds").click();
  await dialog.waitFor({ state: "detached" });
  expect(deck.vendor.received).toMatchObject([{ body: "Order 10" }, { body: "Order 20" }, { body: "Order 30" }]);
  expect([await signatures(), await waiting(), deck.errors]).toEqual([before + 1, 24, []]);
});
