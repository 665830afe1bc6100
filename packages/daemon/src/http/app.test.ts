import { once } from "node:events";
import { createServer, request as send } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { add, coded, daemonIn, folder, JUNIPER, sharedDaemon } from "../daemon.fixture.js";

const { client, stop } = await sharedDaemon(JUNIPER);
afterAll(stop);
const paid = await client.request("hooks.url", { tool: "juniper.paid" });

/** Not `fetch`, which does not let a caller set Host. */
async function post(url: string, body = "{}", headers = {}) {
  const [response] = await once(
    send(url, { method: "POST", headers, agent: false })
      .on("error", () => {})
      .end(body),
    "response",
  );
  return { status: response.statusCode, ...Object(await json(response)) };
}

test("a webhook calls its tool with the body, or else the module's catch-all", async () => {
  expect(await post(paid.url, '{"usd":5}')).toEqual({ status: 200, data: { input: { usd: 5 }, caller: "hook" } });
  const { url, token } = await client.request("hooks.url", { tool: "juniper.refund" });
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/x-www-form-urlencoded" };
  expect((await post(url.replace(/\?.*/, ""), "to=kit", headers)).data).toEqual({
    name: "refund",
    body: { to: "kit" },
  });
});

test("a token opens its own route and no other", async () => {
  const mcp = await client.request("mcp.url", {});
  for (const url of [
    paid.url.replace(/\?.*/, ""),
    paid.url.replace("/paid/", "/fetch/"),
    paid.url.replace("/paid/", "/hook/"),
    paid.url.replace(paid.token, mcp.token),
  ]) {
    expect(await post(url)).toMatchObject({ status: 401 });
  }
  expect(await post(mcp.url, "{}", { authorization: `Bearer ${paid.token}` })).toMatchObject({ status: 401 });
  await expect(client.request("hooks.url", { tool: "bakery.flour" })).rejects.toMatchObject(coded("no_such_tool"));
});

test("a web page, an oversized body and one that is not JSON are refused", async () => {
  expect(await post(paid.url, "{}", { host: "juno.example" })).toMatchObject({ status: 403 });
  expect(await post(paid.url, "{}", { origin: "https://juno.example" })).toMatchObject({ status: 403 });
  expect(await post(paid.url, "", { "content-length": 5 * 2 ** 20 })).toEqual({
    status: 413,
    error: coded("limit", /4 MB/),
  });
  expect(await post(paid.url, "{usd")).toEqual({ status: 400, error: coded("bad_input") });
});

test("a URL outlives a restart and a taken port, and not its module", async () => {
  const first = await daemonIn(folder());
  await add(first.client, JUNIPER);
  const { url } = await first.client.request("hooks.url", { tool: "juniper.paid" });
  await first.daemon.close();

  const squatter = createServer();
  onTestFinished(() => void squatter.close());
  await once(squatter.listen(Number(new URL(url).port), "127.0.0.1"), "listening");
  const second = await daemonIn(first.home);
  expect((await second.client.doctor()).checks).toContainEqual(
    expect.objectContaining({ name: "http", state: "warn" }),
  );
  await second.daemon.close();
  await once(squatter.close(), "close");

  const third = await daemonIn(first.home);
  expect(await post(url)).toMatchObject({ status: 200 });
  await third.client.request("module.remove", { name: "juniper" });
  expect(await post(url)).toMatchObject({ status: 401 });
});
