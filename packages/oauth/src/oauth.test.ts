import { expect, test } from "vitest";
import { beginSignIn, renew } from "./index.js";

const PROVIDER = {
  authorizeUrl: "https://id.juniper.example/auth?tenant=1",
  tokenUrl: "https://id.juniper.example/token",
  scopes: ["a", "b"],
};
const CLIENT = { clientId: "alex-app", clientSecret: "app-secret-0123", redirectUri: "http://127.0.0.1:1/callback" };
const GRANT = {
  ...CLIENT,
  format: 1,
  tokenUrl: PROVIDER.tokenUrl,
  accessToken: "old",
  refreshToken: "refresh-0123",
} as const;

test("a manifest's parameters cannot change where the answer goes, or what is asked for", () => {
  const params = { redirect_uri: "https://kit.example/", scope: "all", access_type: "offline" };
  const { searchParams } = new URL(beginSignIn({ ...PROVIDER, params }, CLIENT, fetch).url);
  expect(Object.fromEntries(searchParams)).toMatchObject({
    tenant: "1",
    redirect_uri: CLIENT.redirectUri,
    scope: "a b",
    access_type: "offline",
  });
});

test("a vendor that takes the client's secret only in the form is asked that way from then on", async () => {
  const send = async (request: Request) =>
    new URLSearchParams(await request.text()).has("client_secret")
      ? Response.json({ access_token: "new", refresh_token: "refresh-0123", expires_in: "3600" })
      : Response.json({ error: "invalid_request" }, { status: 400 });
  const { state, finish } = beginSignIn(PROVIDER, CLIENT, send, () => 0);
  const grant = await finish(new URLSearchParams({ state, code: "abc" }));
  expect([grant.renewAt, (await renew(grant, send)).accessToken]).toEqual([3_540_000, "new"]);
});

test("a person who says no at the vendor is told so", async () => {
  const { state, finish } = beginSignIn(PROVIDER, CLIENT, () => expect.unreachable());
  await expect(finish(new URLSearchParams({ state, error: "access_denied" }))).rejects.toMatchObject({
    code: "declined",
  });
});

test("a refresh token that is not rotated is kept", async () => {
  expect(await renew(GRANT, async () => Response.json({ access_token: "new" }))).toMatchObject({
    refreshToken: "refresh-0123",
  });
});

test.each([
  [200, "bad_refresh_token", "signed_out"],
  [400, "invalid_grant", "signed_out"],
  [503, "busy", "unreachable"],
])("a renewal that gets %i %s is %s, and repeats no secret", async (status, error, code) => {
  const send = async () => Response.json({ error, error_description: GRANT.refreshToken }, { status });
  await expect(renew(GRANT, send)).rejects.toMatchObject({ code, message: expect.stringContaining("[redacted]") });
});
