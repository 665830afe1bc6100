import { visible } from "@vyre/contract";
import { addonFolder, NO_ADDON } from "../native.js";
import { selfTest } from "./self-test.js";
import type { Wall, WallKind } from "./wall.js";

const BY_PREFERENCE: Partial<Record<NodeJS.Platform, WallKind[]>> = {
  linux: ["bubblewrap", "namespaces", "landlock"],
  darwin: ["seatbelt"],
};

const none = (reason: string, fix: string): Wall => ({ kind: "none", reason, fix });

/** bubblewrap applies the filter itself. */
function withoutAddon(kind: WallKind): Omit<Wall, "kind"> {
  const unfiltered = kind === "namespaces" ? ", and this one filters no system calls" : "";
  return { reason: `${NO_ADDON.reason}, so there is no landlock wall${unfiltered}`, fix: NO_ADDON.fix };
}

function linuxFix(failures: string): string {
  if (failures.includes(NO_ADDON.reason)) return NO_ADDON.fix;
  if (!failures.includes("offers no Landlock"))
    return "Install bubblewrap, for example with: sudo apt install bubblewrap";
  return (
    "Use Linux 5.13 or later with landlock listed in /sys/kernel/security/lsm, and for a container an up-to-date " +
    "Docker or Podman. Or allow user namespaces"
  );
}

export async function chooseWall(platform: NodeJS.Platform, only: string, test: typeof selfTest): Promise<Wall> {
  const known = BY_PREFERENCE[platform];
  if (only === "none") return none("the wall is turned off by VYRE_WALL=none", "Unset VYRE_WALL");
  if (!known) return none(`there is no wall for ${platform}`, "Use Linux or macOS. On Windows, use WSL 2");
  const candidates = known.filter((kind) => only === "" || only === kind);
  if (candidates.length === 0) {
    return none(
      `VYRE_WALL=${visible(only)} is not a wall of this system`,
      `Unset it, or use one of: ${known.join(", ")}`,
    );
  }
  const failures: string[] = [];
  for (const kind of candidates) {
    const failure = await test(kind);
    if (failure === undefined) return { kind, ...(platform === "linux" && !addonFolder() && withoutAddon(kind)) };
    failures.push(`${kind}: ${failure}`);
  }
  const said = failures.join("; ");
  if (platform === "linux") return none(said, linuxFix(said));
  return none(said, "Run it outside any other sandbox, with Node from nodejs.org or Homebrew");
}

/**
 * Finds the best wall that really holds here. A process behind it must fail to reach the files, sockets and process
 * that are set up for it. It costs a few starts of Node, so keep the result.
 * `only`, or else the variable `VYRE_WALL`, restricts it to one kind.
 *
 * @example
 * const wall = await probeWall();
 * if (wall.kind === "none") console.error(`${wall.reason}. ${wall.fix}`);
 */
export function probeWall({ only }: { only?: WallKind } = {}): Promise<Wall> {
  return chooseWall(process.platform, only ?? process.env.VYRE_WALL ?? "", selfTest);
}
