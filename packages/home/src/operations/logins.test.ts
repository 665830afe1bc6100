import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { probeWall } from "@vyre/sandbox";
import Provider from "oidc-provider";
import { expect, onTestFinished, test, vi } from "vitest";
import { coded, folder } from "../../../daemon/src/daemon.fixture.js";
import { openVyre } from "../index.js";

const wall = await probeWall();
const WHICH = { module: "diary", id: "juniper" };
const CLIENT = { clientId: "alex-app", clientSecret: "app-secret-0123" };
const KIT = { who: "agent", name: "kit" } as const;
const oauth = {
  authorizeUrl: "https://id.juniper.example/auth",
  tokenUrl: "https://id.juniper.example/token",
  scopes: ["openid", "offline_access"],
  params: { prompt: "consent" },
};
const MANIFEST = {
  name: "diary",
  version: "0.1.0",
  vyre: "1.1",
  description: "Keeps a diary.",
  does: { tools: [{ name: "diary.read" }, { name: "diary.post", outward: "post" }] },
  needs: {
    credentials: [
      {
        id: "juniper",
        kind: "oauth",
        provider: "juniper",
        purpose: "the diary",
        hosts: ["api.juniper.example"],
        oauth,
      },
    ],
  },
};
const CODE = `export default { start(ctx) {
  const ask = async (method) => (await ctx.vault.request("juniper", { method, url: "https://api.juniper.example/diary" })).body;
  const tool = (name, run) => ctx.tool(name, { description: name, examples: [{ input: {} }], run });
  tool("diary.read", async () => ({ answers: await Promise.all(Array.from({ length: 20 }, () => ask("GET"))) }));
  tool("diary.post", () => ask("POST"));
} };`;

/** A real authorization server that rotates refresh tokens and revokes a grant whose old one is used again. */
async function vendor() {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  vi.spyOn(console, "info").mockImplementation(() => {});
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const client = {
    client_id: CLIENT.clientId,
    client_secret: CLIENT.clientSecret,
    application_type: "native",
    redirect_uris: ["http://127.0.0.1/callback"],
    grant_types: ["authorization_code", "refresh_token"],
  };
  const provider = new Provider(origin, {
    clients: [client],
    rotateRefreshToken: true,
    pkce: { required: () => true },
  });
  const seen = { renewals: 0, posts: 0, token: undefined };
  provider.on("grant.success", ({ oidc }) => {
    if (oidc.params.grant_type === "refresh_token") seen.renewals++;
  });
  const callback = provider.callback();
  server.on("request", async (request, response) => {
    if (request.url !== "/diary") return callback(request, response);
    const given = request.headers.authorization.slice(7);
    const token = await provider.AccessToken.find(given);
    if (!token) return response.writeHead(401).end();
    seen.token = token;
    if (request.method === "POST") seen.posts++;
    response.end(JSON.stringify({ account: token.accountId, given }));
  });

  /** Signs in and consents as a browser would, and gives the last page. */
  async function browse(start: string): Promise<string> {
    const cookies = new Map();
    let [url, body] = [start.replace("https://id.juniper.example", origin), undefined];
    for (;;) {
      const headers = { cookie: [...cookies.values()].join("; ") };
      const response = await fetch(url, { method: body ? "POST" : "GET", body, headers, redirect: "manual" });
      for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
      const page = await response.text();
      const prompt = /name="prompt" value="(\w+)"/.exec(page)?.[1];
      body = prompt && new URLSearchParams({ prompt, login: "alex", password: "any" });
      if (response.headers.has("location")) url = new URL(response.headers.get("location"), url).href;
      else if (!prompt) return page;
    }
  }
  return { origin, provider, seen, browse };
}

test("a module is signed in, stays so through expiry, a 401 and a restart, and says when it no longer is", async () => {
  const { origin, provider, seen, browse } = await vendor();
  const [home, source] = [folder(), folder()];
  writeFileSync(join(source, "module.json"), JSON.stringify(MANIFEST));
  writeFileSync(join(source, "index.js"), CODE);
  let ahead = 0;
  const open = () => openVyre({ home, wall, keychain: false, now: () => Date.now() + ahead });
  let vyre = await open();
  onTestFinished(() => vyre.close());
  const consent = (card) =>
    JSON.stringify(card).includes("You sign in at id.juniper.example, for openid, offline_access");
  await vyre.modules.add(source, { consent, trusted: wall.kind === "none" });
  for (const host of ["id.juniper.example", "api.juniper.example"]) await vyre.request("hosts.map", { host, origin });
  const read = () => vyre.call("diary.read", {}, KIT);
  const ALL_READ = { data: { answers: Array(20).fill({ account: "alex", given: "[redacted]" }) } };
  expect((await read()).error).toMatchObject(coded("not_found", /vyre vault login diary\/juniper --client-id/));

  async function signIn() {
    const { url, redirectUri } = await vyre.request("vault.login", { ...WHICH, ...CLIENT });
    expect((await fetch(`${redirectUri}?code=stray&state=other`)).status).toBe(404);
    expect(await browse(url)).toContain("You are signed in");
    return vyre.request("vault.login.wait", WHICH);
  }
  expect(await signIn()).toMatchObject({ credential: { auth: "oauth", hosts: ["api.juniper.example"] } });
  expect([await read(), seen.renewals]).toEqual([ALL_READ, 0]);

  ahead = 3_590_000;
  expect([await read(), seen.renewals]).toEqual([ALL_READ, 1]);

  await vyre.close();
  vyre = await open();
  await seen.token.destroy();
  expect([await read(), seen.renewals]).toEqual([ALL_READ, 2]);

  const { held } = await vyre.call("diary.post", {}, KIT);
  await (await provider.Grant.find(seen.token.grantId)).destroy();
  const signedOut = coded("signed_out", /vyre vault login diary\/juniper --client-id alex-app --client-secret/);
  expect(await vyre.gate.approve(held).catch((error) => ({ error }))).toMatchObject({ error: signedOut });
  expect([(await read()).error, await vyre.gate.list(), seen.posts]).toMatchObject([signedOut, [{ id: held }], 0]);

  await signIn();
  expect([await vyre.gate.approve(held), seen.posts]).toMatchObject([{ data: { account: "alex" } }, 1]);
});
