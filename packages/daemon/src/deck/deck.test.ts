import { execFile } from "node:child_process";
import { once } from "node:events";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { openDeck } from "./deck.fixture.js";

const DAY = 86_400_000;

test("a link signs one browser in, once, and only while it is fresh", async () => {
  const { post, newKey, clock } = await openDeck();
  const [key, late] = [await newKey(), await newKey()];
  const tries = await Promise.all([1, 2, 3].map(() => post("sign-in", { key })));
  expect(tries.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
  expect(tries.flatMap(({ headers }) => headers["set-cookie"] ?? [])).toEqual([
    expect.stringMatching(/Path=\/api; HttpOnly; SameSite=Strict/),
  ]);
  clock.now += 10 * 60_000;
  for (const bad of [late, "", null, {}]) expect((await post("sign-in", { key: bad })).error.code).toBe("signed_out");
});

test.runIf(process.platform === "linux" && process.getuid?.() === 0)(
  "another user who reads a link gets no session, and the link is spent",
  async () => {
    const { origin, port, post, newKey } = await openDeck();
    const key = await newKey();
    const signIn = `exec 3<>/dev/tcp/127.0.0.1/${port}; printf %s "$0" >&3; cat <&3`;
    const body = JSON.stringify({ key });
    const head = [
      `host: localhost:${port}`,
      `origin: ${origin}`,
      `content-length: ${body.length}`,
      "connection: close",
    ];
    const request = ["POST /api/sign-in HTTP/1.1", ...head, "", body].join("\r\n");
    const { stdout } = await promisify(execFile)("bash", ["-c", signIn, request], { uid: 65534, cwd: "/", env: {} });
    expect(stdout).toMatch(/^HTTP\/1.1 401.*another user/s);
    expect(stdout).not.toMatch(/set-cookie/i);
    expect((await post("sign-in", { key })).status).toBe(401);
  },
);

test("neither the cookie, which other ports see, nor the page's proof is enough alone", async () => {
  const { post, signIn } = await openDeck();
  const [session, other] = [await signIn(), await signIn()];
  expect((await post("gate.list", {}, session)).result).toMatchObject({ holds: [] });
  for (const change of [{ cookie: undefined }, { "x-vyre-proof": undefined }, { cookie: other.cookie }]) {
    expect((await post("gate.list", {}, { ...session, ...change })).status).toBe(401);
  }
});

test("another Host or Origin is refused, even with a whole session", async () => {
  const { post, get, signIn, port, origin } = await openDeck();
  const session = await signIn();
  const changes = [
    ...["https://juniper.example", "http://localhost:1", "null", undefined].map((from) => ({ origin: from })),
    ...["rebound.example", "localhost.rebound.example", "127.0.0.1"].map((name) => ({
      host: `${name}:${port}`,
      origin: `http://${name}:${port}`,
    })),
  ];
  for (const change of changes) expect((await post("gate.list", {}, { ...session, ...change })).status).toBe(403);
  expect((await get("/api/gate.list", session)).status).toBe(404);
  expect((await get("/", { host: `rebound.example:${port}` })).status).toBe(403);
  expect((await get("/", { host: `127.0.0.1:${port}` })).headers.location).toBe(`${origin}/`);
});

test("an agent's token opens nothing here, and a session does not open MCP", async () => {
  const { post, open, client, signIn } = await openDeck();
  const { token } = await client.request("mcp.url", {});
  const session = await signIn();
  const cookie = session.cookie.replace(/=.*/, `=${token}`);
  const asAgent = { authorization: `Bearer ${token}`, "x-vyre-proof": token, cookie };
  for (const name of ["gate.list", "gate.approve", "deck.link", "changes", "frame", "sign-in"]) {
    expect((await post(name, { key: token }, asAgent)).status).toBe(401);
  }
  expect((await open("/mcp", session, "{}")).resume().statusCode).toBe(401);
});

test("a session outlives a restart, but not signing out or thirty days", async () => {
  const { post, signIn, restart, clock } = await openDeck();
  const [kept, ended] = [await signIn(), await signIn()];
  await post("sign-out", {}, ended);
  await restart();
  expect((await post("status", {}, kept)).status).toBe(200);
  expect((await post("status", {}, ended)).status).toBe(401);
  clock.now += 30 * DAY;
  expect((await post("status", {}, kept)).status).toBe(401);
});

test("the page comes with a strict policy, and nothing outside its folder comes at all", async () => {
  const { get, root, page, origin } = await openDeck();
  const { body, headers } = await get("/");
  const policy = String(headers["content-security-policy"]);
  expect(body).toBe("<h1>Deck</h1>");
  expect(policy.split("; ")).toEqual(
    expect.arrayContaining(["default-src 'none'", "frame-ancestors 'none'", `frame-src ${origin}/frame/`]),
  );
  expect(policy).not.toMatch(/unsafe|\*|data:/);

  writeFileSync(join(root, "page-notes.txt"), "private");
  symlinkSync(join(root, "page-notes.txt"), join(page, "link.txt"));
  for (const path of ["/../page-notes.txt", "/..%2fpage-notes.txt", "/link.txt", "/%00", "/frame/guess"]) {
    expect((await get(path)).status).toBe(404);
  }
});

test("a bad request is refused with a code, and its body is not repeated", async () => {
  const { post, open, signIn } = await openDeck();
  const session = await signIn();
  expect(await text(await open("/api/vault.set", session, '{"secret": flour-key'))).toMatch(/^(?!.*flour).*bad_input/);
  expect((await post("constructor", {}, session)).error.code).toBe("not_found");
  expect((await post("gate.show", { id: 1 }, session)).error.code).toBe("bad_input");
  expect((await post("status", {}, { ...session, "content-length": String(2 ** 24) })).error.code).toBe("limit");
});

test("the stream tells of a change made at the command line, and stops for a session that has ended", async () => {
  const { open, post, client, signIn } = await openDeck();
  const session = await signIn();
  const events = (await open("/api/changes", session, "{}")).setEncoding("utf8")[Symbol.asyncIterator]();
  let heard = (await events.next()).value;
  expect(heard).toBe('data: {"topic":"ready"}\n\n');
  await client.request("settings.set", { key: "push.budget", value: 5 });
  while (!heard.includes("push.budget")) heard += (await events.next()).value;

  await post("sign-out", {}, session);
  await client.request("settings.set", { key: "push.quiet", value: "off" });
  for await (const more of events) heard += more;
  expect(heard).not.toContain("push.quiet");
});

test("with no page to serve, a link is refused with the cure", async () => {
  const { client, page } = await openDeck();
  rmSync(page, { recursive: true });
  await expect(client.request("deck.link", {})).rejects.toMatchObject({ code: "no_deck" });
});

test("nobody else can listen where a browser looks first for localhost", async ({ skip }) => {
  const { port } = await openDeck();
  const server = createServer().listen(Number(port), "::1");
  const code = await once(server, "listening").then(
    () => void server.close(),
    (error) => error.code,
  );
  skip(code === "EADDRNOTAVAIL" || code === "EAFNOSUPPORT", "this machine has no IPv6 loopback");
  expect(code).toBe("EADDRINUSE");
});
