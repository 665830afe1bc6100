import { VyreError } from "@vyre/contract";
import { eachFile, removeTree } from "../home/disk.js";
import type { Pin } from "../home/lock.js";
import type { Release } from "../home/releases.js";
import type { Staged } from "../installer-type.js";

const WAIT_MS = 60 * 60_000;
const MOST_WAITING = 32;

/** A checked copy, with all that installing it needs. */
export interface Candidate {
  staged: Staged;
  scratch: string;
  dir: string;
  pin: Omit<Pin, "installedAt">;
  release: Release;
  /** The installed version that `staged.widened` was worked out against. */
  replaces: Pin | undefined;
}

/** The copies that wait for the person. They are known in memory only, so a restart drops them. */
export function createShelf(now: () => number) {
  const waiting = new Map<string, Candidate & { until: number }>();

  function find(id: string): Candidate | undefined {
    const candidate = waiting.get(id);
    return candidate && candidate.until > now() ? candidate : undefined;
  }

  async function drop(id: string): Promise<void> {
    const candidate = waiting.get(id);
    waiting.delete(id);
    if (candidate) await removeTree(candidate.scratch);
  }

  return {
    find,
    drop,
    put: (candidate: Candidate) => void waiting.set(candidate.staged.id, { ...candidate, until: now() + WAIT_MS }),
    /** Drops those that waited too long, and the oldest when there are too many. */
    prune: () =>
      eachFile(
        [...waiting.keys()].filter((id, at) => !find(id) || at < waiting.size - MOST_WAITING),
        drop,
      ),
    clear: () => eachFile([...waiting.keys()], drop),
    require(id: string): Candidate {
      const candidate = find(id);
      if (candidate) return candidate;
      throw new VyreError("not_found", "that card was used, dropped or is over an hour old. Add or update it again");
    },
  };
}
