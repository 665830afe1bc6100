import { createHmac } from "node:crypto";
import { sign as octokitSign } from "@octokit/webhooks-methods";
import { type Answer, type ToolInfo, VyreError, type WebhookScheme } from "@vyre/contract";
import { openDatabase } from "@vyre/store";
import { Webhook } from "standardwebhooks";
import Stripe from "stripe";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createWebhooks, type Sign } from "./index.js";

const SECRET = `whsec_${btoa("the bakery's signing secret")}`;
const NOW = Date.UTC(2026, 2, 2);
const MINUTE = 60_000;

const sign: Sign = (message, key) =>
  createHmac("sha256", key === "text" ? SECRET : Buffer.from(SECRET.slice(6), "base64"))
    .update(message)
    .digest();

/** Each vendor's own library signs. Slack has none that does, so its documented recipe stands in. */
const VENDORS: Record<WebhookScheme, (body: string, at: number, secret: string) => Promise<object> | object> = {
  github: async (body, at, secret) => ({
    "x-hub-signature-256": await octokitSign(secret, body),
    "x-github-delivery": at,
  }),
  stripe: (payload, at, secret) => ({
    "stripe-signature": Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp: at / 1000 }),
  }),
  slack: (body, at, secret) => ({
    "x-slack-request-timestamp": at / 1000,
    "x-slack-signature": `v0=${createHmac("sha256", secret)
      .update(`v0:${at / 1000}:${body}`)
      .digest("hex")}`,
  }),
  "standard-webhooks"(body, at, secret) {
    const id = `msg_${JSON.parse(body).id}`;
    const signature = new Webhook(secret).sign(id, new Date(at), body);
    return { "webhook-id": id, "webhook-timestamp": at / 1000, "webhook-signature": `v1,b2xk ${signature}` };
  },
};

/** Spaced and escaped as no serialiser here would, so that only the raw bytes match the signature. */
const event = (id: string) =>
  `{ "id": "${id}",  "event_id": "${id}", "to": "caf\\u00e9 \u{1f35e}", "n": 9007199254740993 }\n`;

function bakery(scheme: WebhookScheme) {
  const db = openDatabase(":memory:");
  onTestFinished(() => db.close());
  const call = vi.fn(async (_tool: string, input: unknown): Promise<Answer> => ({ data: input }));
  const tool = { name: "bakery.paid", module: "bakery", verify: { scheme, credential: "signing" } } as ToolInfo;
  const world = { isOpen: true, sign, refused: vi.fn() };
  const open = () =>
    createWebhooks({
      db,
      host: { tools: () => [tool], call },
      isOpen: () => world.isOpen,
      isToken: (_, token) => token === "juniper",
      signer: () => world.sign,
      onRefused: (_, { message }) => world.refused(message),
      now: () => NOW,
    });
  let webhooks = open();
  async function post(body: string, { at = NOW, secret = SECRET, sent = body, headers = {} } = {}) {
    const init = { method: "POST", body: sent, headers: { ...(await VENDORS[scheme](body, at, secret)), ...headers } };
    const response = await webhooks.receive("bakery.paid", new Request("http://127.0.0.1/?token=juniper", init));
    return { status: response.status, ...Object(await response.json()) };
  }
  return { call, world, post, restart: () => (webhooks = open()) };
}

describe.each(Object.keys(VENDORS) as WebhookScheme[])("%s", (scheme) => {
  test("a signed delivery runs once, through retries and a restart, and the next one runs too", async () => {
    const { post, call, restart } = bakery(scheme);
    const data = { id: "a", event_id: "a", to: "caf\u00e9 \u{1f35e}", n: "9007199254740993" };
    const [first, overtaking] = await Promise.all([post(event("a")), post(event("a"))]);
    expect([first, overtaking.status]).toEqual([{ status: 200, data }, 200]);
    restart();
    expect(await post(event("a"), { at: NOW + MINUTE })).toEqual({ status: 200, data: { repeated: true } });
    expect(call).toHaveBeenCalledTimes(1);
    expect(await post(event("b"))).toMatchObject({ data: { id: "b" } });
  });

  test("another secret, a changed byte or a closed route gets 401, whatever token it has", async () => {
    const { post, call, world } = bakery(scheme);
    expect((await post(event("a"), { secret: `whsec_${btoa("another")}` })).status).toBe(401);
    expect((await post(event("a"), { sent: event("a").trim() })).status).toBe(401);
    expect(world.refused).toHaveBeenLastCalledWith(expect.stringContaining("signature does not match"));
    world.isOpen = false;
    expect((await post(event("a"))).status).toBe(401);
    expect(call).not.toHaveBeenCalled();
  });

  test.skipIf(scheme === "github")("one signed over five minutes from now gets 401", async () => {
    const { post } = bakery(scheme);
    const statuses = [-6, 6, -4].map(
      async (minutes) => (await post(event("a"), { at: NOW + minutes * MINUTE })).status,
    );
    expect(await Promise.all(statuses)).toEqual([401, 401, 200]);
  });
});

test("a delivery that the tool refused runs again, and one that may have run does not", async () => {
  const { post, call } = bakery("stripe");
  for (const code of ["sold_out", "crashed"]) call.mockResolvedValueOnce({ error: { code, message: code } });
  expect([await post(event("a")), await post(event("a")), await post(event("a"))]).toMatchObject([
    { status: 500, error: { code: "sold_out" } },
    { status: 500, error: { code: "crashed" } },
    { status: 200, data: { repeated: true } },
  ]);
});

test("while the vault is locked the vendor is told to try again, and its retry runs", async () => {
  const { post, world } = bakery("stripe");
  world.sign = () => {
    throw new VyreError("locked", "the vault is locked");
  };
  expect((await post(event("a"))).status).toBe(503);
  world.sign = sign;
  expect(await post(event("a"))).toMatchObject({ data: { id: "a" } });
});

test("Slack's challenge is answered only when it is signed, and calls no tool", async () => {
  const { post, call } = bakery("slack");
  const challenge = '{"type":"url_verification","challenge":"rye"}';
  expect(await post(challenge)).toEqual({ status: 200, challenge: "rye" });
  expect((await post(challenge, { headers: { "x-slack-signature": "" } })).status).toBe(401);
  expect(call).not.toHaveBeenCalled();
});

test("GitHub's form-encoded delivery arrives as its JSON", async () => {
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const body = new URLSearchParams({ payload: '{"action":"a + b"}' }).toString();
  expect((await bakery("github").post(body, { headers })).data).toEqual({ action: "a + b" });
});
