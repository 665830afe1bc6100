import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { interleaved, latency, milliseconds } from "../measure.js";
import { memoryOf } from "../processes.js";
import { type Agent, connect, connectVyre } from "../sides/agent.js";
import { CREDENTIAL, makeHome } from "../sides/home.js";
import { openVendor } from "../sides/vendor.js";
import type { Group } from "./group.js";
import { REST_MS } from "./memory.js";

/** A small server, so that its own start does not hide Vyre's share. A variable moves its API to loopback. */
const [PACKAGE, VERSION] = ["@modelcontextprotocol/server-gitlab", "2025.4.25"];
const [HOST, KEY] = ["gitlab.com", "GITLAB_PERSONAL_ACCESS_TOKEN"];
const NAMES = Array.from({ length: 10 }, (_, index) => `gitlab${index}`);

/** A published server behind Vyre, against the very same files run directly. */
export const servers: Group = async (stage) => {
  const source = stage.folder("server");
  // It does not pin zod, and with version 4 its schemas come out empty.
  execFileSync("npm", ["install", "--ignore-scripts", "--prefix", source, `${PACKAGE}@${VERSION}`, "zod@3.25.76"], {
    stdio: "ignore",
  });
  const entry = `node_modules/${PACKAGE}/dist/index.js`;
  const { origin, env } = await openVendor(stage);

  const home = await makeHome(stage, 1);
  const { request } = home.client;
  await request("hosts.map", { host: HOST, origin });
  await request("network.seen", { env });
  for (const name of NAMES) {
    await request("module.add", {
      id: (await request("server.stage", { name, source, entry, hosts: [HOST], keys: [KEY] })).id,
    });
    await request("vault.set", { module: name, id: KEY, secret: CREDENTIAL.secret });
  }
  const daemon = await home.restart();

  const own = { ...stage.env, ...env, [KEY]: CREDENTIAL.secret, GITLAB_API_URL: `${origin}/api/v4` };
  const direct = () => connect(stage, [join(source, entry)], own, "2025", "ignore");
  const wrapped = () => connectVyre(stage, home);
  const read = (agent: Agent, prefix = "") => agent.call(`${prefix}search_repositories`, { search: "rye" });

  async function firstResult(start: () => Promise<Agent>, prefix?: string): Promise<number> {
    let agent: Agent | undefined;
    const took = await milliseconds(async () => {
      agent = await start();
      await read(agent, prefix);
    });
    await agent?.close();
    return took;
  }
  const first = await interleaved(
    { rounds: 11 },
    {
      base: () => firstResult(direct),
      awake: () => firstResult(wrapped, "gitlab0_"),
      asleep: () => home.putToSleep("gitlab1").then(() => firstResult(wrapped, "gitlab1_")),
    },
  );

  const [agent, peer] = [await wrapped(), await direct()];
  const reads = await interleaved(
    { rounds: 11, warmUps: 4 },
    { ours: latency(200, () => read(agent, "gitlab0_")), base: latency(200, () => read(peer)) },
  );
  await peer.close();

  for (const name of NAMES) await read(agent, `${name}_`).then(() => home.putToSleep(name));
  await delay(REST_MS);
  const ours = memoryOf([daemon, agent.pid]);
  await agent.close();
  await home.client.down();
  const peers: Agent[] = [];
  for (const _name of NAMES) peers.push(await direct());
  for (const each of peers) await read(each);
  await delay(REST_MS);
  const base = memoryOf(peers.map(({ pid }) => pid));
  await Promise.all(peers.map((each) => each.close()));

  const start = { unit: "ms", base: first.base };
  return [
    {
      measure: "Wrapped server: a new agent's first result, awake",
      ours: first.awake,
      ...start,
      target: { atMost: 0.5 },
    },
    {
      measure: "Wrapped server: a new agent's first result, asleep",
      ours: first.asleep,
      ...start,
      target: { atMost: 1.3 },
    },
    { measure: "Wrapped server: median call with one HTTP read", unit: "us", ...reads, target: { atMost: 2 } },
    { measure: "Wrapped servers: memory of ten, idle", unit: "MB", ours, base, target: { atMost: 0.2 } },
  ];
};
