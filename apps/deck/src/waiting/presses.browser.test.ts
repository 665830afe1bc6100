import { setTimeout as delay } from "node:timers/promises";
import type { Locator } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Deck, openDeck, soon } from "../deck.fixture.js";

let deck: Deck;
beforeAll(async () => {
  deck = await openDeck();
});
afterEach(async () => {
  await deck.reset();
  expect(deck.errors).toEqual([]);
});
afterAll(() => deck.close());

const mail = (body: string, to = "juno@juniper.example") => deck.hold({ body, to });
const three = async (about: string) => [await mail(`${about} 1`), await mail(`${about} 2`), await mail(`${about} 3`)];
const states = (holds: { id: string }[]) => Promise.all(holds.map(async ({ id }) => (await deck.fate(id)).state));

/** As a hand does it: the page has time to answer the first click before the second lands on the same spot. */
async function doubleClick(button: Locator): Promise<void> {
  await button.click({ trial: true });
  const { x = 0, y = 0 } = (await button.boundingBox()) ?? {};
  const { mouse } = deck.page;
  await mouse.move(x + 20, y + 10);
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    // Past the moment for which a button that has moved ignores every click.
    await delay(600);
  }
}

test("a double click on the last card's Approve decides that card alone", async () => {
  const holds = await three("Approve");
  await doubleClick(deck.button("Approve", holds[2].card));
  await soon(() => deck.vendor.received).toMatchObject([{ body: "Approve 3" }]);
  expect(await states(holds)).toEqual(["held", "held", "approved"]);
});

test("a double click on the last card's Reject decides that card alone", async () => {
  const holds = await three("Reject");
  await doubleClick(deck.button("Reject", holds[2].card));
  await doubleClick(deck.button("Reject", holds[2].card.locator("form")));
  await soon(() => states(holds)).toEqual(["held", "held", "rejected"]);
  expect(deck.vendor.received).toEqual([]);
});

test("a click does nothing on a button that has just moved, and works once it has come to rest", async () => {
  // Tall enough not to scroll, or the browser would keep the button in its place by itself.
  await deck.page.setViewportSize({ width: 1200, height: 2400 });
  onTestFinished(() => deck.page.setViewportSize({ width: 1200, height: 800 }));
  const holds = await three("Shift");
  for (const { card } of holds) await card.waitFor();
  const approve = deck.button("Approve", holds[1].card);
  await approve.click({ trial: true });
  // Both happen in the page, so that no load on the machine can come between them.
  await approve.evaluate(async (button) => {
    document.querySelector<HTMLElement>(".opener")?.click();
    await new Promise((resolve) => setTimeout(resolve));
    button.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true }));
  });
  await approve.click({ trial: true });
  expect(await states(holds)).toEqual(["held", "held", "held"]);
  await approve.click();
  await soon(() => states(holds)).toEqual(["held", "approved", "held"]);
});

test("a slow supplier's answer leaves the keyboard where it is", async () => {
  const { keyboard } = deck.page;
  const [slow, next] = [await mail("Slow", "slow"), await mail("Next")];
  await next.card.waitFor();
  await deck.button("Approve", slow.card).press("Enter");
  await slow.line.getByText("Running").first().waitFor();
  await keyboard.press("j");
  await deck.button("Reject", next.card).press("Enter");
  await next.card.getByLabel("Reason").waitFor();
  await keyboard.type("not ");
  await soon(() => deck.vendor.received).toHaveLength(1);
  deck.vendor.answerSlow();
  await deck.page.getByText(`${slow.id} was approved, and is done`).waitFor();
  await keyboard.type("today");
  for (const key of ["Tab", "Enter"]) await keyboard.press(key);
  await soon(() => deck.fate(next.id)).toMatchObject({ state: "rejected", reason: "not today" });
  await soon(() => deck.page.evaluate("document.activeElement.textContent")).toContain(`${next.id}:`);
});

test("a double click on Forget, Undo, Revoke or Run is one act, and so is a held Enter", async () => {
  const { page, request, button } = deck;
  const sold = async () => (await request("call", { tool: "counter.sell", input: { count: 0 } })).data.sold;
  for (const count of [1, 2, 4]) {
    await request("call", { tool: "counter.sell", input: { count, note: `Sale of ${count}` } });
    await request("asks.add", { tool: "counter.price", input: { cents: count } });
  }
  await deck.visit("activity/memory");
  await doubleClick(button("Forget").first());
  await soon(async () => (await request("memory.list", {})).rows).toHaveLength(2);
  await deck.visit("activity/asks");
  await doubleClick(button("Revoke").first());
  await soon(async () => (await request("asks.list", {})).asks).toHaveLength(2);
  await deck.visit("activity/undo");
  await doubleClick(button("Undo").first());
  await soon(sold).toBe(3);

  await deck.visit("modules/counter/tools");
  await button("Try counter.sell").click();
  await page.getByLabel("count", { exact: true }).fill("10");
  await doubleClick(button("Run"));
  await soon(sold).toBe(13);
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter").then(() => delay(600));
  await page.keyboard.up("Enter");
  await soon(sold).toBe(23);
});

test("the loser of two tabs is told what really happened", async () => {
  const other = await deck.page.context().newPage();
  const { id, card } = await mail("Two tabs");
  await other.goto(`${deck.origin}/#/hold/${id}`);
  // Its press is on the way while the first tab's arrives.
  const pressed = new Promise<() => Promise<void>>((resolve) =>
    other.route("**/api/gate.reject", (route) => resolve(() => route.continue())),
  );
  await deck.button("Reject", other).click();
  await other.getByLabel("Reason").press("Enter");
  const arrive = await pressed;
  await deck.button("Approve", card).click();
  await soon(() => deck.fate(id)).toMatchObject({ outcome: "done" });
  await arrive();
  await soon(() => other.getByRole("alert").innerText()).toBe(
    `Your press did nothing. Before it, ${id} was approved, and is done.`,
  );
  expect(await other.getByText(/rejected/i).count()).toBe(0);
  await other.close();
});

test("a key is removed only after a confirmation", async () => {
  const keys = async () => (await deck.request("vault.list", {})).credentials;
  await deck.visit("modules/counter/keys");
  await doubleClick(deck.button("Remove the key counter/post"));
  await deck.button("Keep it").click();
  expect(await keys()).toHaveLength(1);
  await deck.button("Remove the key counter/post").click();
  await deck.button("Remove", deck.page.getByRole("dialog")).click();
  await soon(keys).toEqual([]);
});
