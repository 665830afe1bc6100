import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { interleaved, latency, milliseconds } from "../measure.js";
import { memoryOf } from "../processes.js";
import type { Row } from "../report.js";
import { type Agent, connect, connectVyre } from "../sides/agent.js";
import { CREDENTIAL, makeHome } from "../sides/home.js";
import { openVendor } from "../sides/vendor.js";
import type { Stage } from "../stage.js";
import type { Group } from "./group.js";
import { REST_MS } from "./memory.js";

/** A published server, with one tool that makes one HTTP read. `api` moves that read to loopback. */
interface Published {
  title: string;
  install: string[];
  entry: string;
  host: string;
  key: string;
  api(origin: string): Record<string, string>;
  read: [tool: string, input: Record<string, unknown>];
}

/** A vendor's own, which loads an API description as it starts. */
const NOTION: Published = {
  title: "Notion's server",
  install: ["@notionhq/notion-mcp-server@2.5.2"],
  entry: "node_modules/@notionhq/notion-mcp-server/bin/cli.mjs",
  host: "api.notion.com",
  key: "NOTION_TOKEN",
  api: (origin) => ({ BASE_URL: origin }),
  read: ["API-get-self", {}],
};

/** About as small as a server can be, so that its own work hides none of Vyre's. */
const GITLAB: Published = {
  title: "A small server",
  // It does not pin zod, and with version 4 its schemas come out empty.
  install: ["@modelcontextprotocol/server-gitlab@2025.4.25", "zod@3.25.76"],
  entry: "node_modules/@modelcontextprotocol/server-gitlab/dist/index.js",
  host: "gitlab.com",
  key: "GITLAB_PERSONAL_ACCESS_TOKEN",
  api: (origin) => ({ GITLAB_API_URL: `${origin}/api/v4` }),
  read: ["search_repositories", { search: "rye" }],
};

const NAMES = Array.from({ length: 10 }, (_, index) => `copy${index}`);

/** A published server behind Vyre, against the very same files run directly. */
async function compare(stage: Stage, server: Published): Promise<Row[]> {
  const { title, entry, host, key } = server;
  const source = stage.folder("server");
  execFileSync("npm", ["install", "--ignore-scripts", "--prefix", source, ...server.install], { stdio: "ignore" });
  const { origin, env } = await openVendor(stage);

  const home = await makeHome(stage, 1);
  const { request } = home.client;
  await request("hosts.map", { host, origin });
  await request("network.seen", { env });
  for (const name of NAMES) {
    await request("module.add", {
      id: (await request("server.stage", { name, source, entry, hosts: [host], keys: [key] })).id,
    });
    await request("vault.set", { module: name, id: key, secret: CREDENTIAL.secret });
  }
  const daemon = await home.restart();

  const own = { ...stage.env, ...env, [key]: CREDENTIAL.secret, ...server.api(origin) };
  const direct = () => connect(stage, [join(source, entry)], own, "2025", "ignore");
  const wrapped = () => connectVyre(stage, home);
  const read = (agent: Agent, prefix = "") => agent.call(prefix + server.read[0], server.read[1]);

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
      awake: () => firstResult(wrapped, "copy0_"),
      asleep: () => home.putToSleep("copy1").then(() => firstResult(wrapped, "copy1_")),
    },
  );

  const [agent, peer] = [await wrapped(), await direct()];
  const reads = await interleaved(
    { rounds: 11, warmUps: 4 },
    { ours: latency(200, () => read(agent, "copy0_")), base: latency(200, () => read(peer)) },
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
      measure: `${title}, wrapped: first result, awake`,
      ours: first.awake,
      ...start,
      target: { atMost: 0.5 },
    },
    {
      measure: `${title}, wrapped: first result, asleep`,
      ours: first.asleep,
      ...start,
      target: { atMost: 1.3 },
    },
    { measure: `${title}, wrapped: median call with one HTTP read`, unit: "us", ...reads, target: { atMost: 2 } },
    { measure: `${title}, wrapped: memory of ten, idle`, unit: "MB", ours, base, target: { atMost: 0.2 } },
  ];
}

export const servers: Group = async (stage) => [...(await compare(stage, NOTION)), ...(await compare(stage, GITLAB))];
