import type { Gate, GateChange } from "@vyre/gate";
import type { Host } from "@vyre/host";
import type { Services } from "@vyre/services";

/** What to read again. It carries names and ids, never content. After `ready`, read everything. */
export type Change =
  | { topic: "ready" | "notices" | "modules" | "events" | "audit" }
  | ({ topic: "gate" } & GateChange)
  | { topic: "settings"; key: string }
  /** An operation other than a read succeeded, at any entrance. */
  | { topic: "operation"; name: string };

/** Tells followers what has changed. It listens to nothing while nobody follows. */
export interface Changes {
  publish(change: Change): void;
  follow(signal: AbortSignal): AsyncIterable<Change>;
}

/** A follower that is further behind than this is told `ready` in place of the rest. */
const MAX_BEHIND = 1000;
const GLANCE_MS = 1000;

export function createChanges(gate: Gate, services: Services, host: Host): Changes {
  const followers = new Set<(change: Change) => void>();

  /** Calls and a module's sleep are too frequent to announce, so they are glanced at. */
  function glance(tell: (change: Change) => void): () => void {
    const look = () => ({
      modules: JSON.stringify(host.modules().map(({ name, state, awake }) => [name, state, awake])),
      audit: services.audit.list({ limit: 1 })[0]?.id,
    });
    let before = look();
    const timer = setInterval(() => {
      try {
        const now = look();
        for (const topic of ["modules", "audit"] as const) if (now[topic] !== before[topic]) tell({ topic });
        before = now;
      } catch {
        // Whatever is wrong with the database, the follower hears of it from its next read.
      }
    }, GLANCE_MS);
    return () => clearInterval(timer);
  }

  async function* follow(signal: AbortSignal): AsyncIterable<Change> {
    // Keyed by their text, so that a repeat which has not been read yet counts once.
    const unread = new Map<string, Change>([["", { topic: "ready" }]]);
    let wake = (): void => {};
    const tell = (change: Change): void => {
      if (unread.size >= MAX_BEHIND) {
        unread.clear();
        unread.set("", { topic: "ready" });
      }
      unread.set(JSON.stringify(change), change);
      wake();
    };
    const undos = [
      glance(tell),
      gate.onChange((change) => tell({ topic: "gate", ...change })),
      host.onToolsChanged(() => tell({ topic: "modules" })),
      services.settings.onChange(({ key }) => tell({ topic: "settings", key })),
      services.events.subscribe(({ source }) => tell({ topic: source === "push" ? "notices" : "events" })),
    ];
    const stop = (): void => {
      followers.delete(tell);
      for (const undo of undos.splice(0)) undo();
      wake();
    };
    followers.add(tell);
    signal.addEventListener("abort", stop);
    try {
      while (!signal.aborted) {
        const [next] = unread;
        if (next) {
          unread.delete(next[0]);
          yield next[1];
        } else await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      signal.removeEventListener("abort", stop);
      stop();
    }
  }

  return {
    follow,
    publish(change) {
      for (const tell of followers) tell(change);
    },
  };
}
