import { type Failure, type ToolInfo, toFailure, VyreError, visible } from "@vyre/contract";
import { AllowList, AllowListFloor } from "@vyre/tool-registry";
import { type ProfileOptions, profileFiles, profileRows } from "@vyre/tool-registry/profiles";

export const GATE_STATUS = "gate.status";

/** What a profile allows at one moment. */
export interface Policy {
  /** The patterns of each floor. A name has to match in every list. */
  floors: string[][];
  allows(name: string): boolean;
  /** Why it allows nothing. */
  problem?: Failure;
}

/** A profile is read inside the daemon, so it is built from this bundle alone and no package is ever looked up. */
export const profileOptions = (home: string, name: string): ProfileOptions => ({
  home,
  name,
  bundles: { vyre: [{ id: "allow_list", plugin: "AllowListFloor", config: { patterns: [] } }] },
});

function readFloors(home: string, name: string): string[][] {
  // No `!env`: the daemon's environment is not that of the shell in which the person reads the profile.
  const rows = profileRows({ ...profileOptions(home, name), plugins: { AllowListFloor }, env: false });
  if (rows.length === 0) {
    const [file] = profileFiles(home, name);
    throw new VyreError(
      "bad_file",
      `${file}: it has no enabled allow_list row. To allow everything, write allow: ["*"]`,
    );
  }
  return rows.map(({ config }) => (config as { patterns?: string[] }).patterns ?? []);
}

/** Never throws: a profile that cannot be read allows nothing, and says why. */
export function readPolicy(home: string, name: string): Policy {
  try {
    const floors = readFloors(home, name);
    const matchers = floors.map(AllowList.matcher);
    return { floors, allows: (tool) => matchers.every((matches) => matches(tool)) };
  } catch (error) {
    const { code, message } = toFailure(error);
    return { floors: [], allows: () => false, problem: { code, message: visible(message) } };
  }
}

/** An agent that may start a hold may also read its fate, so `gate.status` comes with any outward tool. */
export function allowedTools({ allows }: Policy, tools: readonly ToolInfo[]): ToolInfo[] {
  const canBeHeld = tools.some((tool) => tool.outward && allows(tool.name));
  return tools.filter(({ name }) => allows(name) || (canBeHeld && name === GATE_STATUS));
}
