import { createSocket } from "node:dgram";
import { setTimeout as delay } from "node:timers/promises";
import type { Frame } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Deck, openDeck, seriousFindings, soon } from "../deck.fixture.js";

let deck: Deck;
beforeAll(async () => {
  deck = await openDeck();
});
afterAll(() => deck.close());

async function openTill(): Promise<Frame> {
  await deck.visit("view/counter/till");
  await deck.page.frameLocator("iframe").getByRole("button").waitFor();
  return deck.page.frames()[1] as Frame;
}

test("a module's button opens the Gate's own card, and only that card sends", async () => {
  const till = await openTill();
  await till.getByRole("button", { name: "Already approved: send now" }).click();
  const dialog = deck.page.getByRole("dialog", { name: "At the Gate" });
  await soon(() => dialog.innerText()).toContain("the module counter");
  await soon(() => till.locator("output").innerText()).toBe('{"held":"hold-1"}');
  expect(await seriousFindings(deck.page)).toEqual([]);
  expect(deck.vendor.received).toEqual([]);

  await deck.button("Approve", dialog).click();
  await soon(() => deck.vendor.received.splice(0)).toEqual([{ body: "Ready at nine", to: "juno@juniper.example" }]);
  await deck.page.keyboard.press("Escape");
});

test("a page calls tools only as its module", async () => {
  const till = await openTill();
  const call = (tool: string, input: object) => till.evaluate(`vyre.call("${tool}", ${JSON.stringify(input)})`);
  expect(await call("counter.sell", { count: 0 })).toMatchObject({ data: { caller: "module:counter" } });
  expect(await call("counter.price", { cents: 1 })).toMatchObject({ error: { code: "denied" } });
  expect(await call("gate.status", { id: "hold-1" })).toMatchObject({ error: { code: "undeclared" } });
  expect((await fetch(till.url())).status, "its address works once").toBe(404);
  for (const reach of ["parent.document.title", "localStorage.length", "document.cookie"]) {
    await expect(till.evaluate(reach)).rejects.toThrow("SecurityError");
  }
});

test("a page reaches no network, and cannot navigate to any", async () => {
  const { origin, server } = deck.vendor;
  let connections = 0;
  server.on("connection", () => connections++);
  const till = await openTill();
  const outcomes = await till.evaluate(`(async () => {
    const url = "${origin}/leak";
    const add = (name, props) => document.body.appendChild(Object.assign(document.createElement(name), props));
    const loads = (element) => new Promise((resolve, reject) => Object.assign(element, { onload: resolve, onerror: reject }));
    add("iframe", { src: url });
    for (const rel of ["preconnect", "prefetch"]) add("link", { rel, href: url });
    navigator.sendBeacon(url);
    window.open(url);
    const tries = [
      fetch(url, { mode: "no-cors" }),
      fetch("/api/gate.list", { method: "POST" }),
      loads(add("img", { src: url })),
      loads(add("script", { src: url })),
      loads(add("link", { rel: "stylesheet", href: url })),
      new Promise((onopen, onerror) => Object.assign(new WebSocket(url.replace("http", "ws")), { onopen, onerror })),
      (async () => { top.location = url })(),
    ];
    return (await Promise.allSettled(tries)).map(({ status }) => status);
  })()`);
  expect(outcomes).toEqual(Array(7).fill("rejected"));
  const form = `document.body.appendChild(Object.assign(document.createElement("form"), { action: url })).submit()`;
  for (const leave of ["location = url", form]) {
    await deck.page.reload();
    await (await openTill()).evaluate(`setTimeout(() => { const url = "${origin}/leak"; ${leave} })`);
    await deck.page.getByText("tried to leave its frame").waitFor();
  }
  expect([connections, deck.vendor.received]).toEqual([0, []]);
  expect(deck.page.url()).toContain("view/counter/till");
});

test("a theme that the person chooses outlives a reload, and reaches a module's page", async () => {
  await deck.button("Theme: system. Change to light").click();
  await deck.button("Theme: light. Change to dark").click();
  await deck.page.emulateMedia({ colorScheme: null });
  await deck.page.reload();
  const till = await openTill();
  await soon(() => till.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")).toBe(true);
});

test("a slash command's result is drawn by its renderer, by keyboard alone", async () => {
  await deck.visit("waiting");
  await deck.page.getByRole("heading", { name: "Waiting" }).press("/");
  await deck.page.getByRole("combobox").pressSequentially("/sto");
  expect(await seriousFindings(deck.page)).toEqual([]);
  await deck.page.keyboard.press("Enter");
  await soon(() => deck.page.getByRole("row").allInnerTexts()).toEqual(["name\tleft", "Rye\t12", "Spelt\t3"]);
  expect(await seriousFindings(deck.page)).toEqual([]);
  await deck.page.keyboard.press("Escape");
});

test("a result that would land below the fold is brought into view", async () => {
  await deck.page.setViewportSize({ width: 1200, height: 300 });
  await deck.page.getByRole("heading", { name: "Waiting" }).press("/");
  await deck.page.getByRole("combobox").fill("/stock");
  await deck.page.keyboard.press("Enter");
  const bottom = () =>
    deck.page.getByRole("row", { name: "Spelt" }).evaluate((row) => row.getBoundingClientRect().bottom);
  await soon(bottom).toBeLessThan(300);
  await deck.page.keyboard.press("Escape");
  await deck.page.setViewportSize({ width: 1200, height: 800 });
});

test("a slash command for an outward tool leads to the Gate's card", async () => {
  await deck.page.getByRole("heading", { name: "Waiting" }).press("Control+k");
  await deck.page.getByRole("option", { name: "/mail" }).click();
  await deck.page.getByLabel("body").waitFor();
  await deck.page.keyboard.type("Closed on Monday");
  await deck.page.getByLabel("to", { exact: true }).fill("alex@northwind.example");
  await deck.button("Review at the Gate").click();
  const dialog = deck.page.getByRole("dialog", { name: "At the Gate" });
  await dialog.getByText("Closed on Monday", { exact: true }).waitFor();
  expect(deck.vendor.received).toEqual([]);
  await deck.button("Close", dialog).click();
});

test("a setting saved in the settings slot shows on the Now card, beside the panel", async () => {
  await deck.visit("settings");
  await deck.page.getByLabel("Name of the shop").fill("<i>Juniper Studio</i>");
  await deck.button("Save").click();
  await deck.page.getByText("Saved counter.name").waitFor();
  await deck.visit("now");
  await deck.page.getByText("<i>Juniper Studio</i>").waitFor();
  await deck.page.frameLocator("iframe").getByText("Rye: 12 left").waitFor();
});

test("a page sends no WebRTC packet, even from a frame of its own making", async () => {
  const stun = createSocket("udp4");
  await new Promise<void>((resolve) => stun.bind(0, "127.0.0.1", resolve));
  let packets = 0;
  stun.on("message", () => packets++);
  const dial = `const call = new RTCPeerConnection({ iceServers: [{ urls: "stun:127.0.0.1:${stun.address().port}" }] });
    call.createDataChannel(""); call.setLocalDescription();`;
  const till = await openTill();
  await expect(till.evaluate(dial)).rejects.toThrow("RTCPeerConnection is not defined");
  // Chromium may end the tab for this, so the test comes last.
  const inner = `Object.assign(document.createElement("iframe"), { srcdoc: ${JSON.stringify(`<script>${dial}</script>`)} })`;
  await till.evaluate(`setTimeout(() => document.body.append(${inner}))`);
  // Nothing announces a packet that was never sent, so a leak is given a moment to show.
  await delay(1_500);
  stun.close();
  expect(packets).toBe(0);
});
