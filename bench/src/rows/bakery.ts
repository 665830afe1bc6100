import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { interleaved, latency, rate } from "../measure.js";
import { type Agent, connect, connectVyre } from "../sides/agent.js";
import { CREDENTIAL } from "../sides/home.js";
import type { Stage } from "../stage.js";
import type { Group } from "./group.js";

const PEER = fileURLToPath(new URL("bakery-peer.js", import.meta.url));

/** An order this big stores a row, an event and a memory note, and reads a setting. */
export const bigOrder = (agent: Agent) => agent.call("bakery_add", { customer: "Juniper Studio", items: 24 });

/** A supplier on loopback. `timed` gives the microseconds from the start of an order until it has arrived there. */
async function openSupplier(stage: Stage) {
  let arrivals: number[] = [];
  const server = createServer((request, response) =>
    request.resume().on("end", () => {
      arrivals.push(performance.now());
      response.setHeader("content-type", "application/json").end("{}");
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  stage.ending(() => server.close().closeAllConnections());

  async function timed(order: () => Promise<unknown>): Promise<number> {
    arrivals = [];
    const start = performance.now();
    await order();
    if (arrivals.length !== 1) throw new Error(`the supplier got ${arrivals.length} orders for one`);
    return (Number(arrivals[0]) - start) * 1000;
  }
  return { timed, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export const bakery: Group = async (stage, usualHome) => {
  const [home, { origin, timed }] = [await usualHome(), await openSupplier(stage)];
  const { request } = home.client;
  await home.restart();
  await request("hosts.map", { host: String(CREDENTIAL.hosts[0]), origin });
  const vyre = await connectVyre(stage, home);
  const peer = await connect(stage, [PEER, join(stage.folder("peer"), "bakery.db"), origin], stage.env);
  const [ours, base] = [() => bigOrder(vyre), () => bigOrder(peer)];

  const rates = await interleaved({ rounds: 7, warmUps: 4 }, { ours: rate(1000, ours), base: rate(1000, base) });
  const times = await interleaved({ rounds: 11 }, { ours: latency(100, ours), base: latency(100, base) });
  const input = { kg: 25 };
  const approvals = await interleaved(
    { rounds: 101, warmUps: 50 },
    {
      async ours() {
        const { held } = await request("call", { tool: "bakery.flour", input, as: "agent", agent: "kit" });
        return timed(() => request("gate.approve", { id: String(held) }));
      },
      base: () => timed(() => peer.call("bakery_flour", input)),
    },
  );
  await Promise.all([vyre.close(), peer.close()]);
  return [
    { measure: "Median bakery order", unit: "us", ...times, target: { atMost: 2.5 } },
    { measure: "Bakery orders a second, 64 in flight", unit: "/s", ...rates, target: { atLeast: 0.6 } },
    { measure: "From approval to the vendor, against a direct call", unit: "us", ...approvals, target: { atMost: 5 } },
  ];
};
