import { inspect } from "node:util";
import { VyreError } from "@vyre/contract";
import { expect, test } from "vitest";
import { call, coded, HOST, ORDERS, PASSPHRASE, SECRET, SUPPLIER, setUp } from "./vault.fixture.js";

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
  expect(response).toMatchObject({ headers: { "x-seen": "[redacted]" }, body: { "[redacted]": 1 } });
  expect(JSON.stringify(response)).not.toMatch(/456789|Basic \w/);
});

test("a JSON body is serialised, and a session cookie is not handed over", async () => {
  const { hops, answer } = call(vaultWith(), { method: "POST", body: { kg: 25 } }, () => ({
    status: 201,
    headers: { "set-cookie": "session=1", "content-type": "application/json" },
    body: "7",
  }));
  expect(await answer).toEqual({ status: 201, headers: { "content-type": "application/json" }, body: 7 });
  expect(hops).toMatchObject([{ body: '{"kg":25}', headers: { "content-type": "application/json" } }]);
});

test.each(["", "7", "{not json"])("the answer %j stays text", async (body) => {
  expect((await call(vaultWith(), {}, () => ({ body })).answer).body).toBe(body);
});

test("an answer nested too deeply fails a read, but not a write that has landed", async () => {
  const body = "[".repeat(5000) + "]".repeat(5000);
  await expect(call(vaultWith(), {}, () => ({ body })).answer).rejects.toEqual(coded("limit", "64"));
  expect((await call(vaultWith(), { method: "POST" }, () => ({ body })).answer).body).toBe(body);
});

test.each([
  ["GET", new Error(SECRET), "failed"],
  ["POST", new Error(SECRET), "outcome_unknown"],
  ["POST", new VyreError("unreachable", SECRET, { cause: SECRET }), "unreachable"],
])("an error in a %s is scrubbed, stack and cause too (%#)", async (method, thrown, code) => {
  const error = await call(vaultWith(), { method }, () => {
    throw thrown;
  }).answer.catch((caught: unknown) => caught);
  expect(error).toEqual(coded(code, "[redacted]"));
  expect(inspect(error)).not.toContain(SECRET);
});

test("a redirect reaches only bound hosts, and never with the credential", async () => {
  const vault = vaultWith({ auth: "query:key", hosts: [HOST, "files.flourco.example"] });
  const redirected = (to: (search: string) => string) =>
    call(vault, {}, ({ url }) =>
      url.startsWith(ORDERS) ? { status: 302, headers: { location: to(new URL(url).search) } } : {},
    );
  await expect(redirected(() => "https://kit.example/").answer).rejects.toEqual(coded("denied", "kit.example"));
  const echoed = redirected((search) => `https://files.flourco.example/${search}`);
  await expect(echoed.answer).rejects.toEqual(coded("denied", "carry the credential"));
  const plain = redirected(() => "https://files.flourco.example/");
  await plain.answer;
  expect([echoed.hops.length, plain.hops[1]]).toEqual([
    1,
    { method: "GET", url: "https://files.flourco.example/", headers: {} },
  ]);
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

test("a request that only claims to be prepared is checked again", async () => {
  const forged = { method: "GET", url: ORDERS, headers: { range: "bytes=0-3" } };
  await expect(vaultWith().send("bakery", "supplier", forged, () => expect.unreachable())).rejects.toEqual(
    coded("bad_input"),
  );
});
