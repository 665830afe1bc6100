import { VyreError } from "@vyre/contract";
import { probeWall, type Wall } from "@vyre/sandbox";

/** The wall for someone else's code. It goes without one only when the caller chose that. */
export async function requireWall(chosen: Wall | undefined): Promise<Wall> {
  const wall = chosen ?? (await probeWall());
  if (chosen || wall.kind !== "none") return wall;
  throw new VyreError("no_wall", `there is no wall to run the module behind: ${wall.reason}. ${wall.fix}`);
}
