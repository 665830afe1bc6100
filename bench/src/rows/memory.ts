import { setTimeout as delay } from "node:timers/promises";
import { memoryOf } from "../processes.js";
import { type Agent, connectPeer, connectVyre } from "../sides/agent.js";
import type { Home } from "../sides/home.js";
import type { Stage } from "../stage.js";
import type { Group } from "./group.js";

/** V8 gives memory back about eight seconds after a process falls quiet, and each side gets the benefit. */
export const REST_MS = 12_000;

async function ofVyre(stage: Stage, home: Home): Promise<{ awake: number; asleep: number }> {
  const daemon = await home.restart();
  const agent = await connectVyre(stage, home);
  await agent.call("bakery_today", {});
  for (const name of home.echoes) await agent.echo(`${name}_say`);
  const awake = memoryOf([daemon, agent.pid]);
  for (const name of ["bakery", ...home.echoes]) await home.putToSleep(name);
  await delay(REST_MS);
  const asleep = memoryOf([daemon, agent.pid]);
  await agent.close();
  await home.client.down();
  return { awake, asleep };
}

async function ofPeers(stage: Stage, count: number): Promise<number> {
  const peers: Agent[] = [];
  while (peers.length < count) peers.push(await connectPeer(stage));
  for (const peer of peers) await peer.echo();
  await delay(REST_MS);
  const memory = memoryOf(peers.map(({ pid }) => pid));
  await Promise.all(peers.map((peer) => peer.close()));
  return memory;
}

/** The sides run one after the other. Together, the twenty peers would carry our share of Node's own pages. */
export const memory: Group = async (stage, usualHome) => {
  const home = await usualHome();
  const { awake, asleep } = await ofVyre(stage, home);
  const against = { unit: "MB", base: await ofPeers(stage, home.echoes.length + 1) };
  return [
    { measure: "Memory, 20 modules idle (asleep)", ours: asleep, ...against, target: { atMost: 0.2 } },
    { measure: "Memory, 20 modules just used (awake)", ours: awake, ...against },
  ];
};
