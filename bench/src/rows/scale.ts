import { interleaved, latency } from "../measure.js";
import type { Row } from "../report.js";
import { type Agent, connectVyre } from "../sides/agent.js";
import { addHistory } from "../sides/history.js";
import { type Home, makeHome } from "../sides/home.js";
import type { Stage } from "../stage.js";
import { bigOrder } from "./bakery.js";
import type { Group } from "./group.js";

const HISTORY = { events: 1_000_000, holds: 100_000 };
const WAITING = 10;

interface Side {
  home: Home;
  agent: Agent;
}

/** Starts a home's daemon and an agent, and leaves some holds for `gate list` to show. */
async function open(stage: Stage, home: Home): Promise<Side> {
  await home.restart();
  const agent = await connectVyre(stage, home);
  for (let kg = 1; kg <= WAITING; kg++) await agent.call("bakery_flour", { kg });
  return { home, agent };
}

/** The daemon's operation alone. The command's own start would drown any difference. */
async function gateList({ home }: Side): Promise<void> {
  const { holds } = await home.client.request("gate.list", {});
  if (holds.length !== WAITING) throw new Error(`gate list gave ${holds.length} holds`);
}

export const scale: Group = async (stage, usualHome) => {
  const grown = await makeHome(stage, 200);
  await addHistory(grown, HISTORY);
  const [small, large] = [await open(stage, await usualHome()), await open(stage, grown)];
  const { holds } = await grown.client.request("gate.list", { all: true, limit: 1 });
  if (holds[0]?.id !== `hold-${HISTORY.holds + WAITING}`) throw new Error("the daemon does not see the history");

  async function compare(what: string, count: number, act: (side: Side) => Promise<unknown>): Promise<Row> {
    const sides = { ours: latency(count, () => act(large)), base: latency(count, () => act(small)) };
    const medians = await interleaved({ rounds: 11, warmUps: 4 }, sides);
    return { measure: `Ten times the size: ${what}`, unit: "us", ...medians, target: { atMost: 1.5 } };
  }
  const rows = [
    await compare("an echo call", 400, ({ agent }) => agent.echo()),
    await compare("a bakery order", 50, ({ agent }) => bigOrder(agent)),
    await compare("gate list", 30, gateList),
  ];
  await Promise.all([small.agent.close(), large.agent.close()]);
  await grown.client.down();
  return rows;
};
