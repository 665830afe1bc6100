import { createTransport } from "@vyre/egress";
import { pipeline } from "@vyre/outbound";
import { expect, onTestFinished, test } from "vitest";
import { createConnection } from "../connection/connection.js";
import { beginSignIn, type Grant, signedIn } from "./sign-in.js";
import { sdkVendor } from "./vendor.fixture.js";

const redirectUri = "http://127.0.0.1:1/back";

async function setUp(options: Parameters<typeof sdkVendor>[0] = {}) {
  const flourco = await sdkVendor({ oauth: true, origin: "https://flourco.example", ...options });
  const send = createTransport({ mapped: () => flourco.address });
  const remote = { name: "flourco", url: flourco.url, send };
  const kept: { grant?: Grant } = {};
  const store = { read: () => kept.grant, write: (grant: Grant) => void Object.assign(kept, { grant }) };
  const way = pipeline([signedIn(remote, store, "Sign in again")], send);
  const connection = createConnection({ ...remote, transport: way });
  onTestFinished(connection.close);

  /** The person opens the page, and their browser comes back with this query. */
  async function begin() {
    const { authorizeUrl, finish } = await beginSignIn(remote, { redirectUri });
    const back = (await send(new Request(authorizeUrl))).headers.get("location") ?? "";
    return { finish, query: new URL(back).searchParams };
  }
  async function signIn() {
    const { finish, query } = await begin();
    kept.grant = await finish(query);
  }
  return { flourco, remote, way, connection, kept, begin, signIn };
}

const signedOut = { error: { code: "signed_out", message: expect.stringContaining("nothing ran. Sign in again") } };

test.each(["sessions", "sse"] as const)(
  "a server with %s is signed in to, and its token never comes back",
  async (kind) => {
    const { connection, signIn } = await setUp({ kind });
    expect(await connection.call("whoami")).toEqual(signedOut);
    await signIn();
    expect(await connection.call("whoami")).toEqual({ data: "Bearer [redacted]" });
  },
);

test("calls that meet an expired token share one renewal, and each runs once", async () => {
  const { flourco, connection, signIn, kept } = await setUp();
  await signIn();
  await connection.call("prices");
  flourco.access.clear();
  await Promise.all([1, 2, 3].map((kg) => connection.call("order", { kg })));
  expect(flourco.orders.sort()).toEqual([1, 2, 3]);
  expect(flourco.issued.slice(2)).toEqual([kept.grant?.accessToken, kept.grant?.refreshToken]);
});

test("a token that is about to expire is renewed before it is sent", async () => {
  const { flourco, connection, signIn } = await setUp();
  flourco.expiresIn = 1;
  await signIn();
  flourco.expiresIn = 3600;
  expect(await connection.call("prices")).toEqual({ data: "rye 2" });
  expect(flourco.issued).toHaveLength(4);
});

test("a sign-in that the vendor ended needs the person, and the write did not run", async () => {
  const { flourco, connection, signIn } = await setUp();
  await signIn();
  await connection.call("prices");
  flourco.access.clear();
  flourco.refresh.clear();
  expect(await connection.call("order", { kg: 1 })).toEqual(signedOut);
  await signIn();
  await connection.call("order", { kg: 2 });
  expect(flourco.orders).toEqual([2]);
});

test("the token goes to no other origin", async () => {
  const { way, signIn } = await setUp();
  await signIn();
  await expect(way(new Request("https://mill.example/mcp"))).rejects.toMatchObject({ code: "signed_out" });
});

test("an answer to another sign-in, or a refusal, gives no grant", async () => {
  const { begin, flourco } = await setUp();
  const [first, second] = [await begin(), await begin()];
  await expect(first.finish(second.query)).rejects.toMatchObject({ code: "denied" });
  await expect(
    first.finish(new URLSearchParams({ state: first.query.get("state"), error: "access_denied" })),
  ).rejects.toThrow(/access_denied/);
  expect(flourco.issued).toEqual([]);
});

test("a server that names another as its resource is not signed in to", async () => {
  const { remote } = await setUp();
  const signingIn = beginSignIn({ ...remote, url: "https://mill.example/mcp" }, { redirectUri });
  await expect(signingIn).rejects.toThrow(/a sign-in to another server/);
});
