import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { createClient } from "@vyre/daemon/client";
import axe from "axe-core";
import { chromium, type Locator, type Page } from "playwright-core";
import { expect } from "vitest";
import { openCli } from "../../cli/src/cli.fixture.js";

export const COUNTER = fileURLToPath(new URL("fixtures/counter", import.meta.url));

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((dir) => join(dir, name)),
  );
  const found = process.env.VYRE_CHROMIUM ?? places.find((place) => existsSync(place));
  if (!found) throw new Error("these tests need Chromium on PATH, or its path in VYRE_CHROMIUM");
  return found;
}

export const openBrowser = () => chromium.launch({ executablePath: findChromium() });

/** Stands in for a vendor. It never answers a message to `nobody`, refuses one to `full`, and keeps `slow` waiting. */
async function openVendor() {
  const received: unknown[] = [];
  const slow: (() => void)[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request).catch(() => undefined)) as { to?: string } | undefined;
    received.push(body ?? request.url);
    const answer = (status: number) => response.writeHead(status, { "content-type": "application/json" }).end("{}");
    if (body?.to === "nobody") request.socket.destroy();
    else if (body?.to === "slow") slow.push(() => answer(201));
    else answer(body?.to === "full" ? 402 : 201);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const answerSlow = () => slow.shift()?.();
  return { server, received, answerSlow, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** The built CLI's real daemon in a home of its own, and a browser that is signed in to its Deck. */
export async function openDeck({ empty = false } = {}) {
  const [cli, vendor, browser] = [openCli(), await openVendor(), await openBrowser()];
  const { url } = await cli.must("deck --no-open");
  const { request } = createClient({ home: cli.home });
  await request("hosts.map", { host: "api.post.example", origin: vendor.origin });
  await request("settings.set", { key: "push.quiet", value: "off" });
  if (!empty) {
    await cli.add(COUNTER);
    await request("vault.set", {
      module: "counter",
      id: "post",
      secret: "post-key-0123456789",
      hosts: ["api.post.example"],
    });
  }
  const context = await browser.newContext({ viewport: { width: 1200, height: 800 }, reducedMotion: "reduce" });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  // What is still being read will shift the page, and a button ignores a click just after it has moved.
  const whenRead = (part: Locator) => part.and(part.page().locator("body:not(:has([aria-busy])) *"));
  const listed = whenRead(page.getByRole("heading", { name: "Waiting" }));
  await page.goto(url);
  await listed.waitFor();
  const { origin } = new URL(url);

  return {
    cli,
    vendor,
    browser,
    page,
    origin,
    errors,
    request,
    visit: (path: string) => page.goto(`${origin}/#/${path}`),
    button: (name: string, within: Page | Locator = page) =>
      whenRead(within.getByRole("button", { name, exact: true })),
    /** Has the agent kit call the outward tool, and answers the hold's id, line and card. */
    async hold(input: object) {
      const { held: id = "" } = await request("call", { tool: "counter.mail", input, as: "agent", agent: "kit" });
      return {
        id,
        line: page.locator(`[data-hold="${id}"]`),
        card: page.getByRole("article", { name: new RegExp(`${id}$`) }),
      };
    },
    fate: async (id: string) => (await request("gate.show", { id })).hold,
    /** Leaves nothing waiting, on a fresh page. */
    async reset() {
      for (const { id } of (await request("gate.list", { limit: 1000 })).holds) await request("gate.reject", { id });
      vendor.received.length = 0;
      await page.goto(`${origin}/#/`);
      await page.reload();
      await listed.waitFor();
    },
    /** Gives the browser an authenticator, and enrols a passkey on it. */
    async enrol() {
      const devtools = await context.newCDPSession(page);
      await devtools.send("WebAuthn.enable");
      const able = { hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
      const { authenticatorId } = await devtools.send("WebAuthn.addVirtualAuthenticator", {
        options: { protocol: "ctap2", transport: "internal", ...able },
      });
      await page.goto(`${origin}/#/settings`);
      await page.getByRole("button", { name: "Add a passkey" }).click();
      const recoveryCode = await page.getByRole("dialog").locator(".command").innerText();
      await page.getByRole("button", { name: "I have kept it" }).click();
      return {
        recoveryCode,
        verify: (isUserVerified: boolean) =>
          devtools.send("WebAuthn.setUserVerified", { authenticatorId, isUserVerified }),
        signatures: async () =>
          (await devtools.send("WebAuthn.getCredentials", { authenticatorId })).credentials[0].signCount,
      };
    },
    async close() {
      await browser.close();
      await cli.close();
      vendor.server.close().closeAllConnections();
    },
  };
}

export type Deck = Awaited<ReturnType<typeof openDeck>>;

/** Waits until what is read passes the check that follows. */
export const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 });

/** The serious and critical findings of axe on the page as it stands. A module's frame is that module's business. */
export async function seriousFindings(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ iframes: false, resultTypes: ['violations'] })",
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
