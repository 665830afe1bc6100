import { interleaved, latency, rate } from "../measure.js";
import { type Agent, connectPeer, connectVyre } from "../sides/agent.js";
import type { Group } from "./group.js";

/** An order this big stores a row, an event and a memory note, and reads a setting. */
export const bigOrder = (agent: Agent) => agent.call("bakery_add", { customer: "Juniper Studio", items: 24 });

export const bakery: Group = async (stage, usualHome) => {
  const home = await usualHome();
  await home.restart();
  const [vyre, peer] = [await connectVyre(stage, home), await connectPeer(stage)];
  const order = () => bigOrder(vyre);

  const rates = await interleaved({ rounds: 5 }, { order: rate(500, order), peer: rate(5000, peer.echo) });
  const times = await interleaved({ rounds: 7 }, { order: latency(100, order), peer: latency(500, peer.echo) });
  await Promise.all([vyre.close(), peer.close()]);
  return [
    { measure: "Median bakery order, against the peer's echo", unit: "us", ours: times.order, base: times.peer },
    { measure: "Bakery orders a second, against the peer's echo", unit: "/s", ours: rates.order, base: rates.peer },
  ];
};
