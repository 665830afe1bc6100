import { afterAll, beforeAll, expect, test } from "vitest";
import { COUNTER, type Deck, openDeck, seriousFindings, soon } from "../deck.fixture.js";

let deck: Deck;
let passkey: Awaited<ReturnType<Deck["enrol"]>>;

beforeAll(async () => {
  deck = await openDeck();
  passkey = await deck.enrol();
});
afterAll(() => deck.close());

/** Runs a command that must be refused for presence, and opens the link that it prints. */
async function openCard(words: string[], stdin?: string): Promise<void> {
  const { code, err } = await deck.cli.run(words, { stdin });
  expect(code).toBe(3);
  await deck.page.goto("about:blank");
  await deck.page.goto(/http:\S+/.exec(err)?.[0] ?? "");
  await deck.button("Confirm with passkey").waitFor();
}

async function confirm(): Promise<void> {
  await deck.button("Confirm with passkey").click();
  await deck.page.getByText("Done.").waitFor();
}

test("the CLI exits 3, and its link leads to a card that completes exactly that approval", async () => {
  const { id } = await deck.hold({ body: "Ready at nine", to: "juno@juniper.example" });
  const edit = { body: "Ready at ten", to: "alex@northwind.example" };
  await openCard(["gate", "approve", id, "--yes", "--edit", JSON.stringify(edit)]);
  await deck.page.getByRole("heading", { name: `Approve ${id}` }).waitFor();
  expect(await deck.page.locator(".content").innerText()).toContain(edit.to);
  expect(await seriousFindings(deck.page)).toEqual([]);
  expect(deck.vendor.received).toEqual([]);
  await confirm();
  expect(deck.vendor.received.splice(0)).toEqual([edit]);
});

test("an approval in the Deck needs the passkey each time", async () => {
  await deck.visit("waiting");
  const { card } = await deck.hold({ body: "Ready at noon", to: "juno@juniper.example" });
  await passkey.verify(false);
  await deck.button("Approve", card).click();
  expect(await card.getByRole("alert").innerText()).toContain("nothing was done");
  expect(deck.vendor.received).toEqual([]);

  await passkey.verify(true);
  await deck.button("Approve", card).click();
  await soon(() => deck.vendor.received).toHaveLength(1);
});

test("a parked key is never shown, and is stored once confirmed", async () => {
  await openCard(["vault", "set", "counter/post", "--host", "eu.post.example"], "another-key-9876543210");
  expect(await deck.page.content()).not.toContain("9876543210");
  await deck.page.getByText("eu.post.example").waitFor();
  await confirm();
  expect((await deck.request("vault.list", {})).credentials).toMatchObject([{ hosts: ["eu.post.example"] }]);
});

test("a parked install shows the install card, and installs those very files", async () => {
  await openCard(["module", "remove", "counter"]);
  await confirm();
  await openCard(["module", "add", COUNTER, "--yes"]);
  await deck.page.getByText("counter 0.1.0").waitFor();
  await confirm();
  expect((await deck.request("module.list", {})).modules).toMatchObject([{ name: "counter", state: "running" }]);
});

test("the recovery code frees a home whose passkey is lost", async () => {
  expect((await deck.cli.run("passkey remove passkey-1")).code).toBe(3);
  expect((await deck.cli.run("passkey recover", { stdin: "AAAAA-AAAAA" })).code).toBe(1);
  expect(await deck.cli.must("passkey recover", { stdin: passkey.recoveryCode })).toMatchObject({ removed: 1 });
  expect((await deck.cli.run("hosts unmap api.post.example")).code).toBe(0);
});
