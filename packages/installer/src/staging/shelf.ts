import { basename } from "node:path";
import { VyreError } from "@vyre/contract";
import { capabilities } from "@vyre/manifest";
import { buildCard } from "../card/card.js";
import { whatWidened } from "../card/widened.js";
import { eachFile, exists, removeTree } from "../home/disk.js";
import type { Ledger } from "../home/ledger.js";
import type { Pin } from "../home/lock.js";
import type { Release } from "../home/releases.js";
import type { Staged } from "../installer-type.js";
import { isSound } from "../launch.js";
import { sourceText } from "../sources/source.js";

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

type Examined = Pick<Candidate, "scratch" | "dir" | "release"> &
  Pick<Pin, "source" | "hash" | "trusted"> &
  Pick<Staged, "warnings">;

/** Pins a copy that has passed its checks, and writes its card. */
export async function candidateOf(ledger: Ledger, examined: Examined): Promise<Candidate> {
  const { scratch, dir, release, source, hash, trusted, warnings } = examined;
  const { manifest, server } = release;
  const { name, version } = manifest;
  const replaces = ledger.lock.modules.get(name);
  const pin = {
    version,
    source,
    hash,
    trusted,
    // A timer keeps a module up, just as the manifest can.
    capabilities: { ...capabilities(manifest), ...(release.keepsTimer && { staysUp: true as const }) },
    ...(server && { server: server.grants }),
  };
  if (!replaces && (await exists(ledger.paths.data(name))))
    warnings.push(
      `it takes over the data of an earlier ${name}. To start clean, first: vyre module remove ${name} --data`,
    );

  const staged = {
    id: `${hash.slice(0, 16)}-${basename(scratch)}`,
    module: name,
    version,
    card: buildCard(release, pin, ledger.isUnwalled),
    warnings,
    ...(replaces && { from: replaces.version }),
    widened: replaces
      ? whatWidened(
          name,
          { ...replaces, tools: ledger.installed(name).tools },
          { ...pin, tools: release.tools },
          ledger.isUnwalled,
        )
      : [],
    unchanged:
      replaces?.hash === hash &&
      replaces.trusted === trusted &&
      sourceText(replaces.source) === sourceText(source) &&
      (await isSound(ledger, name)),
  };
  return { staged, scratch, dir, pin, release, replaces };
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
