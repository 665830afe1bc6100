import type { SettingEntry, SettingLevel } from "@vyre/contract";
import { badInput, checkRecord, optionalName } from "../base/input.js";

/** Where a value is written. */
export interface SettingScope {
  /** @defaultValue `project` when one is given, and otherwise the widest level that the entry allows */
  level?: SettingLevel;
  project?: string;
}

/** One place that can hold a value. `project` is empty at every other level. */
export interface Slot {
  level: SettingLevel;
  project: string;
}

const NARROWEST_FIRST: readonly SettingLevel[] = ["session", "device", "project", "account"];

function levelsOf(entry: SettingEntry): SettingLevel[] {
  const allowed = entry.levels?.length ? entry.levels : ["account"];
  return NARROWEST_FIRST.filter((level) => allowed.includes(level));
}

const projectOf = (scope: unknown) => optionalName(checkRecord(scope ?? {}, "the scope").project, "project");

/** The slots that apply in a scope, narrowest first. */
export function slotsToRead(entry: SettingEntry, scope?: SettingScope): Slot[] {
  const project = projectOf(scope);
  return levelsOf(entry).flatMap((level): Slot[] => {
    if (level !== "project") return [{ level, project: "" }];
    return project ? [{ level, project }] : [];
  });
}

export function slotToWrite(entry: SettingEntry, scope?: SettingScope): Slot {
  const project = projectOf(scope);
  const levels = levelsOf(entry);
  const level = scope?.level ?? (project ? undefined : levels.findLast((each) => each !== "project")) ?? "project";
  if (!levels.includes(level)) {
    throw badInput(`${entry.key} cannot be set at that level. Its levels are: ${levels.toReversed().join(", ")}`);
  }
  if (level === "project" && !project)
    throw badInput(`${entry.key} is set for one project at a time. Name the project`);
  if (level !== "project" && project)
    throw badInput(`the ${level} level is not for one project. Leave the project out`);
  return { level, project: project ?? "" };
}
