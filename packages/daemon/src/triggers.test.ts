import { createHmac } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request as send } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { add, daemonIn, folder } from "./daemon.fixture.js";

const SECRET = "whsec_juniper-signing-0123";

function till(schedules: object[] = []): string {
  const dir = folder();
  const tools = [
    { name: "till.paid", reach: "hook", verify: { scheme: "stripe", credential: "signing" } },
    { name: "till.count" },
    { name: "till.bank", outward: "pay", sends: [{ method: "POST", url: "https://pay.example/deposits" }] },
  ];
  const credentials = [{ id: "signing", item: "whsec", kind: "secret", provider: "pay", purpose: "check deliveries" }];
  const manifest = { name: "till", version: "1.0.0", vyre: "1.1", description: "Counts.", needs: { credentials } };
  writeFileSync(join(dir, "module.json"), JSON.stringify({ ...manifest, does: { tools, schedules } }));
  writeFileSync(
    join(dir, "index.js"),
    `export default { start(ctx) {
      const input = { type: "object", properties: { drawer: { type: "integer" } } };
      for (const verb of ["paid", "count", "bank"]) ctx.tool("till." + verb, { description: verb, input, examples: [{ input: {} }],
        run(given, { caller }) { ctx.log.info(verb + " " + JSON.stringify(given) + " by " + caller); return given; } });
    } };`,
  );
  return dir;
}

const logOf = async ({ client }: Awaited<ReturnType<typeof daemonIn>>) =>
  JSON.stringify(await client.request("logs", { module: "till" }));

test("a signed webhook comes through a tunnel with no token, once, until it is revoked", async () => {
  const vyre = await daemonIn(folder());
  const { client } = vyre;
  expect((await client.request("module.stage", { source: till(), trusted: true })).warnings).toEqual([]);
  await add(client, till());
  const { url } = await client.request("hooks.url", { tool: "till.paid" });
  expect(url).toMatch(/\/v1\/till\/paid\/hook$/);
  async function deliver(secret = SECRET) {
    const [body, time] = ['{"id":"evt_1"}', Math.floor(Date.now() / 1000)];
    const signature = `t=${time},v1=${createHmac("sha256", secret).update(`${time}.${body}`).digest("hex")}`;
    const headers = { host: "tunnel.juniper.example", "stripe-signature": signature };
    const [response] = await once(send(url, { method: "POST", headers, agent: false }).end(body), "response");
    return { status: response.statusCode, ...Object(await json(response)) };
  }

  expect((await deliver()).status).toBe(401);
  expect(await logOf(vyre)).toContain("till/whsec is not stored yet");
  await client.request("vault.set", { module: "till", id: "signing", secret: SECRET, hosts: [] });
  expect((await deliver("whsec_another")).status).toBe(401);
  expect([(await deliver()).data, (await deliver()).data]).toEqual([{ id: "evt_1" }, { repeated: true }]);
  await client.request("hooks.revoke", { tool: "till.paid" });
  expect((await deliver()).status).toBe(401);
});

test("after downtime a schedule wakes its module once, and its outward tool is held", async () => {
  let time = Date.UTC(2026, 2, 2, 6);
  const options = { now: () => time };
  const first = await daemonIn(folder(), options);
  const cron = "0 7 * * *";
  await expect(add(first.client, till([{ tool: "till.count", cron, input: { drawer: "top" } }]))).rejects.toThrow(
    "does.schedules[0]: input.drawer must be an integer",
  );
  await add(
    first.client,
    till([
      { tool: "till.count", cron, input: { drawer: 1 } },
      { tool: "till.bank", cron },
    ]),
  );
  await first.daemon.close();

  time += 3 * 86_400_000;
  const second = await daemonIn(first.home, options);
  await vi.waitUntil(async () => (await logOf(second)).includes("by schedule"), 30_000);
  expect((await logOf(second)).match(/(count|bank) \S+ by \w+/g)).toEqual([
    String.raw`count {\"drawer\":1} by schedule`,
  ]);
  expect((await second.client.request("gate.list", {})).holds).toMatchObject([
    { via: "till.bank", caller: "schedule" },
  ]);
});
