import { visible } from "@vyre/contract";
import { diagnoseLinux } from "./diagnose.js";
import { selfTest } from "./self-test.js";
import type { Wall, WallKind } from "./wall.js";

const BY_PREFERENCE: Partial<Record<NodeJS.Platform, WallKind[]>> = {
  linux: ["bubblewrap", "namespaces"],
  darwin: ["seatbelt"],
};

const none = (reason: string, fix: string): Wall => ({ kind: "none", reason, fix });

export async function chooseWall(platform: NodeJS.Platform, only: string, test: typeof selfTest): Promise<Wall> {
  const known = BY_PREFERENCE[platform];
  if (only === "none") return none("the wall is turned off by VYRE_WALL=none", "Unset VYRE_WALL");
  if (!known) return none(`there is no wall for ${platform}`, "Use Linux or macOS. On Windows, use WSL 2");
  const candidates = known.filter((kind) => only === "" || only === kind);
  if (candidates.length === 0) {
    return none(`VYRE_WALL=${visible(only)} is not a wall of this system`, `Unset it, or use ${known.join(" or ")}`);
  }
  const failures: string[] = [];
  for (const kind of candidates) {
    const failure = await test(kind);
    if (failure === undefined) return { kind };
    failures.push(`${kind}: ${failure}`);
  }
  const said = failures.join("; ");
  if (platform === "linux") return { kind: "none", ...diagnoseLinux(said) };
  return none(said, "Run it outside any other sandbox, with Node from nodejs.org or Homebrew");
}

/**
 * Finds the best wall that really holds here. A process behind it must fail to reach a file, a loopback port, a Unix
 * socket, a process and an environment variable. It costs one start of Node, so keep the result.
 * `only`, or else the variable `VYRE_WALL`, restricts it to one kind.
 *
 * @example
 * const wall = await probeWall();
 * if (wall.kind === "none") console.error(`${wall.reason}. ${wall.fix}`);
 */
export function probeWall({ only }: { only?: WallKind } = {}): Promise<Wall> {
  return chooseWall(process.platform, only ?? process.env.VYRE_WALL ?? "", selfTest);
}
