import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { sdkVendor } from "../../../../packages/mcp-driver/src/remote/vendor.fixture.js";
import { moduleFiles } from "../../../cli/src/cli.fixture.js";
import { type Deck, openDeck, seriousFindings, soon } from "../deck.fixture.js";

const UNRULY = fileURLToPath(new URL("../../../../packages/home/src/fixtures/unruly", import.meta.url));

let deck: Deck;
beforeAll(async () => {
  deck = await openDeck({ empty: true });
});
afterEach(() => expect(deck.errors).toEqual([]));
afterAll(() => deck.close());

const post = (to: string) => {
  const headers = { authorization: "Bearer <key>", "content-type": "application/json" };
  const input = {
    url: "https://api.post.example/mail?draft=no",
    method: "POST",
    headers,
    body: JSON.stringify({ to }),
  };
  return deck.request("call", { tool: "notes.fetch", input, as: "agent", agent: "kit" });
};

test("a server is added from its card, and given its key and the host that it asks for", async () => {
  const { page, button } = deck;
  await deck.visit("modules");
  await button("Add a server").click();
  await page.getByLabel("Name", { exact: true }).fill("notes");
  await page.getByLabel("Package, folder or tarball").fill(UNRULY);
  await page.getByLabel("Variables for its keys").fill("NOTES_KEY");
  expect(await seriousFindings(page)).toEqual([]);
  await button("Check it").click();
  await soon(() => page.getByRole("dialog").innerText()).toContain("9 tools");
  expect((await deck.request("module.list", {})).modules).toEqual([]);
  await button("Install").click();

  await button("Set it").click();
  await button("Set key").click();
  await page.getByLabel("Key", { exact: true }).fill("notes-key-0123456789");
  await button("Store").click();
  await page.getByText("Sent nowhere").waitFor();

  await post("juno");
  await page.getByText("It tried to reach api.post.example").waitFor();
  await button("Review").click();
  await soon(() => page.getByRole("dialog").innerText()).toMatch(/may do more[\s\S]*api\.post\.example/);
  await button("Update", page.getByRole("dialog")).click();
  await soon(() => deck.request("vault.list", {})).toMatchObject({ credentials: [{ hosts: ["api.post.example"] }] });
  expect(deck.vendor.received).toEqual([]);
});

test("its held request reads as fields, with the call that led to it, and can become a rule", async () => {
  const { page, button } = deck;
  await deck.visit("waiting");
  await post("juno");
  const card = page.getByRole("article");
  await soon(() => card.innerText()).toMatch(
    /POST https:\/\/api\.post\.example\/mail\s+query\.draft\s+"no"\s+body\.to\s+"juno"[\s\S]*During\s+notes\.fetch/,
  );
  await button("Always allow").click();
  await card.getByLabel("Times a day").fill("5");
  await card
    .getByText("notes may send POST api.post.example/mail without a card, whatever its body and query, 5 times")
    .waitFor();
  expect([await seriousFindings(page), deck.vendor.received]).toEqual([[], []]);
  await button("Approve and allow").click();
  await card.getByText("Accepted").waitFor();

  await post("alex");
  expect(deck.vendor.received).toEqual([{ to: "juno" }, { to: "alex" }]);
  await page.getByText("with no card (ask-1)").waitFor();
  await deck.visit("activity/asks");
  await soon(() => page.getByRole("listitem").innerText()).toMatch(
    /POST api\.post\.example\/mail\s+Request rule[\s\S]*1 used today/,
  );
});

test("a module is signed in with OAuth, after its three hosts are shown", async () => {
  const { page, button } = deck;
  const vendor = createServer((_request, response) => {
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ access_token: "diary-token-0123456789", token_type: "Bearer" }));
  });
  await once(vendor.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void vendor.close().closeAllConnections());
  await deck.request("hosts.map", {
    host: "token.juniper.example",
    origin: `http://127.0.0.1:${Object(vendor.address()).port}`,
  });
  const oauth = {
    authorizeUrl: "https://id.juniper.example/auth",
    tokenUrl: "https://token.juniper.example/token",
    scopes: ["diary"],
  };
  const credentials = [
    { id: "juniper", kind: "oauth", provider: "juniper", purpose: "the diary", hosts: ["api.juniper.example"], oauth },
  ];
  deck.cli.write(moduleFiles("diary", { vyre: "1.1", needs: { credentials } }, ""));
  await deck.cli.add("diary");

  await deck.visit("modules/diary/keys");
  await button("Sign in").click();
  expect(await page.getByRole("dialog").innerText()).toMatch(
    /id\.juniper\.example[\s\S]*token\.juniper\.example[\s\S]*api\.juniper\.example/,
  );
  await page.getByLabel("Client id").fill("alex-app");
  await button("Continue").click();
  const { searchParams } = new URL(
    String(await page.getByRole("link", { name: "Sign in at id.juniper.example" }).getAttribute("href")),
  );
  expect(await seriousFindings(page)).toEqual([]);
  // The vendor's page would send the browser back like this.
  await fetch(`${searchParams.get("redirect_uri")}?code=granted&state=${searchParams.get("state")}`);
  await page.getByText("Sent only to api.juniper.example").waitFor();
  await button("Sign in again").waitFor();
});

async function checkRemote(name: string, url: string): Promise<void> {
  await deck.visit("modules");
  await deck.button("Add a server").click();
  await deck.page.getByLabel("Name", { exact: true }).fill(name);
  await deck.page.getByLabel("It runs").selectOption("at the vendor");
  await deck.page.getByLabel("URL").fill(url);
}

test("a remote server's token, and a key in its address, go only into the vault", async () => {
  const token = "flour-token-0123456789";
  const { url, address } = await sdkVendor({ origin: "https://flourco.example", token });
  await deck.request("hosts.map", { host: "flourco.example", origin: address });
  await checkRemote("flourco", `${url}?api_key=address-key-0123456789`);
  await deck.page.getByLabel("Token").fill(token);
  await deck.button("Check it").click();
  await deck.button("Install").click();
  await deck.page.getByRole("heading", { name: "flourco", exact: true }).waitFor();
  expect((await deck.request("vault.list", { module: "flourco" })).credentials).toHaveLength(2);
  expect(JSON.stringify(await deck.request("module.show", { name: "flourco" }))).not.toContain("0123456789");

  await deck.visit("modules/flourco/tools");
  await deck.button("Try flourco.photo").click();
  await deck.button("Run").click();
  await deck.page.getByRole("status", { name: "Result" }).getByRole("link", { name: "Save image/" }).waitFor();
  await deck.button("Close").click();
});

test("a remote server that wants a sign-in gets one on the way, and again from its page", async () => {
  const { url, address } = await sdkVendor({ origin: "https://mill.example", oauth: true });
  await deck.request("hosts.map", { host: "mill.example", origin: address });
  async function signIn(): Promise<void> {
    const link = await deck.page.getByRole("link", { name: "Sign in at mill.example" }).getAttribute("href");
    await fetch(String(link).replace("https://mill.example", address));
  }
  await checkRemote("mill", url);
  await deck.button("Check it").click();
  await signIn();
  await deck.button("Install").click();
  await deck.page.getByRole("heading", { name: "mill", exact: true }).waitFor();

  await deck.request("server.logout", { name: "mill" });
  expect((await deck.request("call", { tool: "mill.photo" })).error?.code).toBe("signed_out");
  await deck.button("Sign in again").click();
  await signIn();
  await deck.page.getByText("Signed in to mill").waitFor();
  expect((await deck.request("call", { tool: "mill.photo" })).error).toBeUndefined();
});
