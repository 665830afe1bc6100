import { createHash, createHmac } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { serve } from "../server.fixture.js";
import { installCli, tarballs } from "./install.fixture.js";

const user = await installCli(`--ignore-scripts ${tarballs("@vyre/cli")}`);
const KEY = "sk_test_0123456789";

/** A person with a module's folder, whose hosts all lead to one stand-in. */
async function personWith(path: string, origin: string, hosts: string[]) {
  const { dir, run } = user();
  cpSync(join(ROOT, path), join(dir, "module"), { recursive: true });
  await run("npm install --ignore-scripts --prefer-offline --no-audit --no-fund", "module");
  for (const host of hosts) await run(`vyre hosts map ${host} ${origin}`);
  const json = async (words: string) => JSON.parse(await run(`vyre ${words} --json 2>/dev/null || true`));
  return { run, json, card: await run("vyre module add ./module --yes") };
}

const published = await serve(({ url, headers }) => {
  if (url === "/page") return { status: 200, type: "text/html", text: "<h1>rye</h1>" };
  if (url === "/feed")
    return { status: 200, type: "text/xml", text: '<rss version="2.0"><channel><title>rye</title></channel></rss>' };
  return `${headers.authorization} ${headers["x-api-key"]}`.includes(KEY)
    ? { status: 200, json: { word: "rye" } }
    : { status: 401 };
});

test("five published packages work unchanged, in the harness and in the sandbox", async () => {
  const hosts = ["api.stripe.com", "api.github.com", "api.flourco.example", "news.juniper.example"];
  const { run, json } = await personWith("checks/installed/fixtures/sdks", published.url, hosts);
  expect(await run("vyre module test ./module")).toContain("1 test passed");
  expect(published.requests).toEqual([]);
  expect((await json(`call sdks.read '{"by":"stripe"}'`)).error.message).toContain("vyre vault set sdks/stripe");
  for (const id of ["stripe", "github", "supplier"]) await run(`echo ${KEY} | vyre vault set sdks/${id}`);
  for (const by of ["stripe", "octokit", "axios", "cheerio", "rss"]) {
    expect([by, await json(`call sdks.read '{"by":"${by}"}'`)]).toEqual([by, { data: { word: "rye" } }]);
  }
});

const lines: object[] = [];
const stripe = await serve(({ url, headers }, body) => {
  if (headers.authorization !== `Bearer ${KEY}`)
    return { status: 401, json: { error: { message: "Invalid API Key" } } };
  if (url === "/v1/invoiceitems") lines.push(Object.fromEntries(new URLSearchParams(body)));
  return { status: 200, json: { id: url === "/v1/invoiceitems" ? "ii_1" : "in_7", number: "NB-0007" } };
});

test("the invoices example bills under one approval, and hears a signed webhook", async () => {
  const { run, json, card } = await personWith("examples/modules/invoices", stripe.url, ["api.stripe.com"]);
  expect(card).toContain("never sent");
  await run(
    `echo 'Bearer ${KEY}' | vyre vault set invoices/stripe; echo whsec_0123456789 | vyre vault set invoices/signing`,
  );
  const input = { customer: "cus_juniper", amount: 4200, currency: "usd", description: "Rye & spelt" };
  const { held } = await json(`call invoices.bill '${JSON.stringify(input)}' --as agent`);
  expect(stripe.requests).toEqual([]);
  expect(await run(`vyre gate approve ${held} --yes`)).toContain("NB-0007");
  expect(stripe.requests).toEqual(["POST /v1/invoices", "POST /v1/invoiceitems", "POST /v1/invoices/in_7/send"]);
  expect(lines).toEqual([{ ...input, amount: "4200", invoice: "in_7" }]);

  const { url } = await json("hooks url invoices.stripe");
  const [time, body] = [
    Math.floor(Date.now() / 1000),
    JSON.stringify({ id: "evt_1", type: "invoice.paid", data: { object: { id: "in_7" } } }),
  ];
  const deliver = (secret: string) => {
    const signature = `t=${time},v1=${createHmac("sha256", secret).update(`${time}.${body}`).digest("hex")}`;
    return fetch(url, {
      method: "POST",
      body,
      headers: { "content-type": "application/json", "stripe-signature": signature },
    });
  };
  expect([(await deliver("whsec_another")).status, await (await deliver("whsec_0123456789")).json()]).toEqual([
    401,
    { data: { used: true } },
  ]);
});

const google = await serve(({ url, headers }, body) => {
  if (url === "/token") {
    const { code, code_verifier = "" } = Object.fromEntries(new URLSearchParams(body));
    // The code is the challenge itself, so only the right verifier fits it.
    const isProved = createHash("sha256").update(code_verifier).digest("base64url") === code;
    return isProved
      ? { status: 200, json: { access_token: KEY, expires_in: 3599, token_type: "Bearer" } }
      : { status: 400 };
  }
  return headers.authorization === `Bearer ${KEY}`
    ? { status: 200, json: body ? { id: "e1", ...JSON.parse(body) } : {} }
    : { status: 401 };
});

test("the calendar example is signed in from the command line, and adds an event", async () => {
  const { run, json, card } = await personWith("examples/modules/calendar", google.url, [
    "oauth2.googleapis.com",
    "www.googleapis.com",
  ]);
  expect(card).toContain("vyre vault login calendar/google --client-id <id>");
  await run("touch printed");
  const signingIn = run(
    "echo app-secret | vyre vault login calendar/google --client-id alex-app --client-secret --no-open --yes >printed 2>&1",
  );
  const page = await vi.waitFor(async () => new URL(await run("grep -o 'https://accounts.google.com/.*' printed")), {
    timeout: 60_000,
    interval: 200,
  });
  const { redirect_uri, state, code_challenge } = Object.fromEntries(page.searchParams);
  await fetch(`${redirect_uri}?state=${state}&code=${code_challenge}`);
  await signingIn;
  expect(await run("cat printed")).toMatch(
    /accounts\.google\.com.*oauth2\.googleapis\.com.*www\.googleapis\.com.*Signed calendar\/google in/s,
  );

  const event = { title: "Flour delivery", start: "2031-05-02T09:00:00Z", end: "2031-05-02T09:30:00Z" };
  const { held } = await json(`call calendar.add '${JSON.stringify(event)}' --as agent`);
  expect(await run(`vyre gate approve ${held} --yes`)).toContain("e1");
  expect(google.requests).toEqual(["POST /token", "POST /calendar/v3/calendars/primary/events"]);
});
