import type { Gate, Hold } from "@vyre/gate";

/** What the person is told. It names holds and modules, and has none of their content. */
export interface Alert {
  title: string;
  body: string;
  /** The hold's card, or the queue when there are several. */
  url?: string | undefined;
}

interface Options {
  gate: Gate;
  /** The ways to the person that are open just now. One that fails does not stop the others. */
  channels(): ((alert: Alert) => unknown)[];
  link(hold?: string): Promise<string | undefined>;
  report(error: unknown): void;
}

/** A burst has ended after this long without news. */
const QUIET_MS = 2_000;
/** One that does not end is told of all the same. */
const LONGEST_MS = 15_000;

const NEWS = [
  { fits: ({ state }: Hold) => state === "held", one: "waits for you", many: "wait for you" },
  { fits: ({ outcome }: Hold) => outcome === "failed", one: "failed", many: "failed" },
  {
    fits: ({ outcome }: Hold) => outcome === "unknown",
    one: "may or may not have happened",
    many: "may or may not have happened",
  },
];

function inWords(holds: Hold[]): Alert {
  const parts = NEWS.flatMap(({ fits, one, many }) => {
    const [first, ...others] = holds.filter(fits);
    if (!first) return [];
    return others.length === 0 ? `${first.id} ${one}` : `${others.length + 1} holds ${many}`;
  });
  return {
    title: `Vyre: ${parts.join(", ")}`,
    body: `From ${[...new Set(holds.map(({ module }) => module))].join(", ")}`,
  };
}

/** Tells the person of new holds, and of acts that failed or may have: one message for a burst. */
export function alertOnGate({ gate, channels, link, report }: Options): { isBusy(): boolean; close(): void } {
  const ids = new Set<string>();
  let [began, sending] = [0, 0];
  let timer: NodeJS.Timeout | undefined;

  async function tell(): Promise<void> {
    const burst = [...ids];
    ids.clear();
    // What has been decided meanwhile is no news, and neither is a card that the person opened themselves.
    const holds = burst
      .map((id) => gate.holds.get(id))
      .filter((hold) => NEWS.some(({ fits }) => fits(hold)) && !hold.dismissed)
      .filter(({ state, who }) => state !== "held" || who !== "person");
    const open = holds.length > 0 ? channels() : [];
    if (open.length === 0) return;
    const url = await link(holds.length === 1 ? holds[0]?.id : undefined);
    const alert = { ...inWords(holds), url };
    await Promise.all(open.map((send) => Promise.resolve(alert).then(send).catch(report)));
  }

  function hear(id: string): void {
    if (ids.size === 0) began = performance.now();
    ids.add(id);
    clearTimeout(timer);
    const send = (): void => {
      sending++;
      void tell()
        .catch(report)
        .finally(() => sending--);
    };
    timer = setTimeout(send, Math.min(QUIET_MS, began + LONGEST_MS - performance.now())).unref();
  }

  const unwatch = gate.onChange(({ subject, id, change }) => {
    if (subject !== "hold") return;
    if (change === "held" || (change === "settled" && gate.holds.get(id).outcome !== "done")) hear(id);
  });
  return {
    isBusy: () => ids.size + sending > 0,
    close() {
      unwatch();
      clearTimeout(timer);
    },
  };
}
