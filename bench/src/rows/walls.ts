import { probeWall, type Wall } from "@vyre/sandbox";
import { interleaved, milliseconds, type Sample } from "../measure.js";
import { openLibraryHost } from "../sides/library.js";
import type { Stage } from "../stage.js";
import type { Group } from "./group.js";

/** From a call to a sleeping module to its answer. */
async function waking(stage: Stage, only: Wall["kind"]): Promise<Sample> {
  const host = await openLibraryHost(stage, await probeWall({ only }));
  return async () => {
    await host.sleep("echo1");
    return milliseconds(async () => {
      const { error } = await host.call("echo1.say", { text: "rye" }, { who: "agent", name: "kit" });
      if (error) throw new Error(error.message);
    });
  };
}

export const walls: Group = async (stage) => {
  const { landlock, namespaces, bubblewrap } = await interleaved(
    { rounds: 21 },
    {
      landlock: await waking(stage, "landlock"),
      namespaces: await waking(stage, "namespaces"),
      bubblewrap: await waking(stage, "bubblewrap"),
    },
  );
  const row = { unit: "ms", ours: landlock, target: { atMost: 1.6 } };
  return [
    { measure: "Waking behind landlock, against namespaces", ...row, base: namespaces },
    { measure: "Waking behind landlock, against bubblewrap", ...row, base: bubblewrap },
  ];
};
