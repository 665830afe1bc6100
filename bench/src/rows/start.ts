import { interleaved } from "../measure.js";
import { type Agent, connectPeer, connectVyre } from "../sides/agent.js";
import type { Group } from "./group.js";

/** From starting the server's process to holding the first result. */
async function firstResult(connect: () => Promise<Agent>, tool?: string): Promise<number> {
  const start = performance.now();
  const agent = await connect();
  await agent.echo(tool);
  const took = performance.now() - start;
  await agent.close();
  return took;
}

export const start: Group = async (stage, usualHome) => {
  const home = await usualHome();
  await home.restart();
  const { awake, asleep, peer } = await interleaved(
    { rounds: 15 },
    {
      peer: () => firstResult(() => connectPeer(stage)),
      awake: () => firstResult(() => connectVyre(stage, home)),
      async asleep() {
        await home.putToSleep("echo2");
        return firstResult(() => connectVyre(stage, home), "echo2_say");
      },
    },
  );
  const cold = await interleaved(
    { rounds: 11 },
    {
      base: () => firstResult(() => connectPeer(stage)),
      ours: () => home.client.down().then(() => firstResult(() => connectVyre(stage, home))),
    },
  );
  const against = { unit: "ms", base: peer };
  return [
    { measure: "A new agent's first result, module awake", ours: awake, ...against, target: { atMost: 0.5 } },
    { measure: "A new agent's first result, module asleep", ours: asleep, ...against, target: { atMost: 1 } },
    { measure: "A new agent's first result, no daemon running", unit: "ms", ...cold, target: { atMost: 1.5 } },
  ];
};
