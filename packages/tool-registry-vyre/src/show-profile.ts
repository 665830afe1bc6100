import { type ToolInfo, VyreError } from "@vyre/contract";
import { fnmatch } from "@vyre/tool-registry";
import { type Profile, profileFiles, profileNames, readProfile } from "@vyre/tool-registry/profiles";
import { allowedTools, profileOptions, readPolicy } from "./policy.js";

/** One line of `vyre profile list`. */
export interface ProfileSummary {
  name: string;
  file: string;
  /** The patterns in force, after every layer. Where patches stack further floors, a tool has to pass those too. */
  allow: string[];
  /** Why it denies everything, if it is broken. */
  problem?: string;
}

/** What `vyre profile show` prints: the resolved view, and what it comes to. */
export interface ProfileDetails extends Profile {
  allow: string[];
  /** The names that the profile allows, if tools were given. */
  tools?: string[];
  /** The patterns that match none of the given tools, as a typo does. */
  unmatched?: string[];
}

/** Every profile of a home, broken ones included. */
export function listProfiles(home: string): ProfileSummary[] {
  return profileNames(home).map((name) => {
    const { floors, problem } = readPolicy(home, name);
    const [file] = profileFiles(home, name);
    return { name, file, allow: floors[0] ?? [], ...(problem && { problem: problem.message }) };
  });
}

/**
 * One profile, with the layer that set each field. Given a host's tools, it also says which of them are allowed.
 *
 * @throws `not_found`, `bad_name`, `bad_file`, `bad_config` or `newer_format`, with the file, line and cause.
 */
export function showProfile(home: string, name: string, tools?: readonly ToolInfo[]): ProfileDetails {
  const policy = readPolicy(home, name);
  if (policy.problem) throw new VyreError(policy.problem.code, policy.problem.message);
  const details = { ...readProfile(profileOptions(home, name)), allow: policy.floors[0] ?? [] };
  if (!tools) return details;
  return {
    ...details,
    tools: allowedTools(policy, tools).map((tool) => tool.name),
    unmatched: policy.floors.flat().filter((pattern) => !tools.some((tool) => fnmatch(pattern, tool.name))),
  };
}
