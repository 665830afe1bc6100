import { inspect } from "node:util";
import { VyreError } from "@vyre/contract";
import { expect, test } from "vitest";
import { call, coded, ORDERS, PASSPHRASE, SECRET, SUPPLIER, setUp } from "./vault.fixture.js";

function vaultWith(change: object = {}) {
  const { vault } = setUp();
  vault.set({ ...SUPPLIER, ...change });
  return vault;
}

test.each([
  ["bearer", SECRET, { headers: { authorization: `Bearer ${SECRET}` } }],
  ["basic", `alex:${SECRET}`, { headers: { authorization: `Basic ${btoa(`alex:${SECRET}`)}` } }],
  ["basic", `${SECRET}:`, { headers: { authorization: `Basic ${btoa(`${SECRET}:`)}` } }],
  ["header:X-Key", SECRET, { headers: { "x-key": SECRET } }],
  ["header:Authorization", `Token ${SECRET}`, { headers: { authorization: `Token ${SECRET}` } }],
  ["header:Cookie", `session=${SECRET}; lang=en`, { headers: { cookie: `session=${SECRET}; lang=en` } }],
  ["query:key", SECRET, { url: `${ORDERS}?a=b,c&key=${encodeURIComponent(SECRET)}` }],
])("%s attaches %s, and an echo of it comes back scrubbed", async (auth, secret, expected) => {
  const request = { url: `${ORDERS}?key=mine&a=b,c`, headers: { "X-Key": "mine" } };
  const { hops, answer } = call(vaultWith({ auth, secret }), request, (hop) => ({
    headers: { "x-seen": SECRET },
    body: JSON.stringify({ hop, [SECRET]: 1 }),
  }));
  const response = await answer;
  expect(hops).toMatchObject([expected]);
  expect(response).toMatchObject({
    headers: { "x-seen": "[redacted]" },
    body: expect.stringContaining('"[redacted]":1'),
  });
  expect(JSON.stringify(response)).not.toMatch(/456789|Basic \w/);
});

const HELD = "vyre_supplier_placeholder";
const basic = (login: string) => `Basic ${btoa(login)}`;
const sent = (authorization: string) => ({ headers: { authorization } });

test.each([
  ["bearer", SECRET, sent(`token ${HELD}`), sent(`token ${SECRET}`)],
  ["bearer", SECRET, sent(basic(`${HELD}:`)), sent(basic(`${SECRET}:`))],
  ["basic", `alex:${SECRET}`, sent(basic(`kit:${HELD}`)), sent(basic(`alex:${SECRET}`))],
  ["header:Authorization", `Token ${SECRET}`, sent(`Token ${HELD}`), sent(`Token ${SECRET}`)],
  [
    "header:X-Key",
    "flour-$&-0123",
    { headers: { "x-key": HELD, "x-note": HELD } },
    { headers: { "x-key": "flour-$&-0123", "x-note": HELD } },
  ],
  [
    "query:key",
    SECRET,
    { url: `${ORDERS}?key=${HELD}&note=${HELD}` },
    { url: `${ORDERS}?key=${encodeURIComponent(SECRET)}&note=${HELD}` },
  ],
  [
    "path",
    "1234:flour/key",
    { url: `${ORDERS}/bot${HELD}/send?a=${HELD}` },
    { url: `${ORDERS}/bot1234:flour/key/send?a=${HELD}` },
  ],
  [
    "auto",
    SECRET,
    { headers: { "x-api-token": HELD, "x-note": HELD } },
    { headers: { "x-api-token": SECRET, "x-note": HELD } },
  ],
  [
    "bearer",
    SECRET,
    { url: `${ORDERS}/${HELD}`, headers: { "x-key": HELD } },
    { url: `${ORDERS}/${HELD}`, headers: { "x-key": HELD } },
  ],
  ["bearer", SECRET, { url: "https://kit.example/", ...sent(`Bearer ${HELD}`) }, sent(`Bearer ${HELD}`)],
])("a %s placeholder is swapped on its hosts and in its place alone (%#)", async (auth, secret, request, expected) => {
  const { hops, answer } = call(vaultWith({ auth, secret }), request, undefined, {});
  await answer;
  expect(hops).toMatchObject([expected]);
});

test.each([
  ["bearer", `Bearer ${SECRET}`, sent(`Bearer ${SECRET}`)],
  ["bearer", `"authorization: bearer ${SECRET}"\r\n`, sent(`Bearer ${SECRET}`)],
  ["basic", `Authorization: ${basic(`alex:${SECRET}`)}`, sent(basic(`alex:${SECRET}`))],
  ["header:X-Key", `X-Key: ${SECRET}`, { headers: { "x-key": SECRET } }],
  ["path", `${ORDERS}/T01/0123456789`, { url: `${ORDERS}/T01/0123456789` }],
  ["path", "T01/0123456789", { url: `${ORDERS}/T01/0123456789` }],
])("a %s key pasted as %j is understood", async (auth, secret, expected) => {
  const { hops, answer } = call(vaultWith({ auth, secret }), { url: `${ORDERS}/${HELD}` });
  await answer;
  expect(hops).toMatchObject([expected]);
});

test("a session cookie is not handed over, and a next page's link holds the placeholder", async () => {
  const { answer } = call(vaultWith({ auth: "query:key" }), {}, ({ url }) => ({
    headers: { "set-cookie": "session=1", link: `<${url}>` },
  }));
  expect((await answer).headers).toEqual({ link: `<${ORDERS}?key=${HELD}>` });
});

test("an answer from a key's host is scrubbed though the request had no key", async () => {
  expect((await call(vaultWith(), {}, () => ({ body: SECRET }), {}).answer).body).toBe("[redacted]");
});

test("a Basic user name is scrubbed when the password is only a filler", async () => {
  const { answer } = call(vaultWith({ auth: "basic", secret: `${SECRET}:X` }), {}, () => ({ body: SECRET }));
  expect((await answer).body).toBe("[redacted]");
});

test.each([
  ["basic", `alex:${SECRET}`, {}],
  ["bearer", SECRET, sent(basic(`kit:${HELD}`))],
])(
  "a %s key in a Basic header is scrubbed when the vendor encodes that header again",
  async (auth, secret, request) => {
    const { answer } = call(vaultWith({ auth, secret }), request, (hop) => ({ body: btoa(hop.headers.authorization) }));
    expect((await answer).body).toMatch(/^QmFzaWMg\[redacted\].{0,4}$/);
  },
);

test("an error is scrubbed, stack and cause too", async () => {
  const error = await call(vaultWith(), {}, () => {
    throw new VyreError("unreachable", SECRET, { cause: SECRET });
  }).answer.catch((caught: unknown) => caught);
  expect(error).toEqual(coded("unreachable", "[redacted]"));
  expect(inspect(error)).not.toContain(SECRET);
});

test("an answer in flight is scrubbed though the vault was locked meanwhile", async () => {
  const vault = vaultWith();
  await vault.setPassphrase(PASSPHRASE);
  const { answer } = call(vault, {}, () => {
    vault.lock();
    return { body: SECRET };
  });
  expect((await answer).body).toBe("[redacted]");
});

test("an answer in pieces cannot be asked of a key's host", async () => {
  await expect(call(vaultWith(), { headers: { range: "bytes=0-3" } }).answer).rejects.toEqual(
    coded("bad_input", "range"),
  );
});
