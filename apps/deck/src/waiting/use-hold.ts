import type { HoldView } from "@vyre/daemon/client";
import type { Change } from "../daemon/changes.js";
import { type Reading, useRead } from "../daemon/use-read.js";

/** One hold, whole, kept current. A card also shows keys and mappings, which operations other than the Gate's change. */
export function useHold(id: string, wanted = true): Reading<HoldView> {
  const concerns = (change: Change): boolean =>
    change.topic === "gate"
      ? change.id === id
      : change.topic === "operation" && !/^(gate|presence)\./.test(change.name);
  const { data, failure } = useRead("gate.show", wanted ? { id } : undefined, concerns);
  return { data: data?.hold, failure };
}
