import { createTransport } from "@vyre/egress";
import { expect, test } from "vitest";
import { loopback, replyWith } from "../../model/src/loopback.fixture.js";
import { createNtfy } from "./ntfy.js";

async function topic(status = 200, topicUrl = "https://ntfy.example/alex-notices", token?: string) {
  const { origin, received } = await loopback(replyWith(status, {}));
  return { received, deliver: createNtfy({ topicUrl, token, transport: createTransport({ mapped: () => origin }) }) };
}

test("a notice is published to its topic, under the server's own path and with its token", async () => {
  const { deliver, received } = await topic(200, "https://ntfy.example/push/alex/?template=yes", "tk_kit");
  await deliver({ title: "Crème orders", body: "24 items\nfor juno", url: "https://bakery.example/orders" });
  expect(received).toMatchObject([{ path: "/push/", headers: { authorization: "Bearer tk_kit" } }]);
  expect(received[0]?.body).toEqual({
    topic: "alex",
    title: "Crème orders",
    message: "24 items\nfor juno",
    click: "https://bakery.example/orders",
  });
});

test("a module's words stay text, and its link opens nothing but a web page", async () => {
  const { deliver, received } = await topic();
  await deliver({ title: "Hi\r\nActions: view", body: '","attach":"x\u202e', url: "intent://pay" });
  expect(received[0]?.headers.actions).toBeUndefined();
  expect(received[0]?.body).toEqual({
    topic: "alex-notices",
    title: "Hi\\r\\nActions: view",
    message: '","attach":"x\\u{202e}',
  });
});

test("a long notice is cut between characters to what ntfy takes, and an empty one shows its title", async () => {
  const { deliver, received } = await topic();
  await deliver({ title: "🥐".repeat(500), body: '"'.repeat(9000) });
  await deliver({ title: "Target reached" });
  expect(Number(received[0]?.headers["content-length"])).toBeLessThan(8192);
  expect(received[0]?.body.title).toMatch(/^(🥐)+\.\.\.$/u);
  expect(received[1]?.body.message).toBe("Target reached");
});

test.each([
  [403, "denied"],
  [429, "rate_limited"],
  [500, "failed"],
])("an answer of %i is %s, sent once, and does not name the topic", async (status, code) => {
  const { deliver, received } = await topic(status);
  await expect(deliver({ title: "Hi" })).rejects.toMatchObject({ code, message: expect.not.stringContaining("alex") });
  expect(received).toHaveLength(1);
});

test.each(["alex", "https://ntfy.example/", "http://ntfy.example/alex", "https://kit:pw@ntfy.example/alex"])(
  "%s is refused as a topic",
  async (topicUrl) => {
    await expect(topic(200, topicUrl)).rejects.toMatchObject({ code: "bad_input" });
  },
);
