import { interleaved, latency, rate } from "../measure.js";
import type { Row } from "../report.js";
import { connectPeer, connectVyre, type Protocol, TEXT } from "../sides/agent.js";
import type { Home } from "../sides/home.js";
import { openLibraryHost } from "../sides/library.js";
import type { Stage } from "../stage.js";
import type { Group } from "./group.js";

/** Both sides take some 20,000 calls to reach their full speed. */
const RATE_ROUNDS = { rounds: 7, warmUps: 4 };

async function overMcp(stage: Stage, home: Home, protocol: Protocol): Promise<Row[]> {
  await home.restart();
  const [vyre, peer] = [await connectVyre(stage, home, protocol), await connectPeer(stage, protocol)];
  const rates = await interleaved(RATE_ROUNDS, { ours: rate(5000, vyre.echo), base: rate(5000, peer.echo) });
  const times = await interleaved({ rounds: 11 }, { ours: latency(400, vyre.echo), base: latency(400, peer.echo) });
  await Promise.all([vyre.close(), peer.close()]);
  return [
    { measure: `Median call over MCP ${protocol}`, unit: "us", ...times, target: { atMost: 3 } },
    { measure: `Calls a second over MCP ${protocol}, 64 in flight`, unit: "/s", ...rates, target: { atLeast: 0.6 } },
  ];
}

export const calls: Group = async (stage, usualHome) => [
  ...(await overMcp(stage, await usualHome(), "2025")),
  ...(await overMcp(stage, await usualHome(), "2026")),
];

export const library: Group = async (stage) => {
  const [host, peer] = [await openLibraryHost(stage), await connectPeer(stage)];
  async function echo(): Promise<void> {
    const { data, error } = await host.call("echo1.say", { text: TEXT }, { who: "agent", name: "kit" });
    if ((data as { text?: string } | undefined)?.text !== TEXT) throw new Error(`echo1.say failed: ${error?.message}`);
  }
  const rates = await interleaved(RATE_ROUNDS, { ours: rate(15_000, echo), base: rate(5000, peer.echo) });
  await Promise.all([peer.close(), host.sleep("echo1")]);
  return [{ measure: "Calls a second through the host library", unit: "/s", ...rates, target: { atLeast: 3 } }];
};
