import { isDeepStrictEqual } from "node:util";
import { boundedJson, coversEvent, LIMITS, type VyreEvent, type WatcherPreset } from "@vyre/contract";
import { checkName, checkRecord, checkText } from "../base/input.js";
import { checkPattern } from "../events/patterns.js";
import { MAX_TITLE } from "../push/table.js";

/** The preset's known keys, as JSON. Its summary becomes a notice, so it must fit one. */
export function presetJson(preset: unknown): string {
  const given = checkRecord(preset, "the watcher");
  const summary = checkRecord(given.summary, "summary");
  const when = checkRecord(given.when, "when");
  const known = {
    id: checkName(given.id, "the watcher's id"),
    summary: {
      when: checkText(summary.when, "summary.when", MAX_TITLE),
      do: checkText(summary.do, "summary.do", MAX_TITLE),
    },
    when: { event: checkPattern(when.event), match: checkRecord(when.match ?? {}, "when.match") },
  };
  return boundedJson(known, "the watcher", LIMITS.eventBytes);
}

export function matches({ when }: WatcherPreset, { type, payload }: VyreEvent): boolean {
  return (
    coversEvent(when.event, type) &&
    Object.entries(when.match ?? {}).every(([key, value]) => isDeepStrictEqual(payload[key], value))
  );
}
