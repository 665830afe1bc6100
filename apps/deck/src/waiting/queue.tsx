import type { HoldView } from "@vyre/daemon/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { isTyping } from "../shell/keys.js";
import { Button } from "../ui/button.js";
import { Empty } from "../ui/empty.js";
import { Pick } from "../ui/pick.js";
import { Text } from "../value/text.js";
import { Line } from "./line.js";
import { Together } from "./together.js";
import { gist } from "./words.js";

/** Up to this many arrive with their cards open. More are surveyed by their lines. */
const FEW = 3;
const WENT_WRONG = "Went wrong";
const STEPS: Record<string, number> = { j: 1, ArrowDown: 1, k: -1, ArrowUp: -1 };

interface Entry {
  hold: HoldView;
  /** Chosen when it arrives, and kept. */
  group: string;
  isOpen: boolean;
  isPicked: boolean;
}

const matches = ({ hold }: Entry, filter: string): boolean => {
  const fields = [hold.card, ...hold.card.requests].flatMap((part) => part.fields);
  const text = [
    hold.id,
    hold.via,
    hold.card.does,
    hold.card.who,
    ...hold.card.to,
    gist(hold),
    ...fields.map(({ value }) => value),
  ]
    .join(" ")
    .toLowerCase();
  return filter.split(/\s+/).every((word) => text.includes(word.toLowerCase()));
};

const openerOf = (id: string) => document.querySelector<HTMLElement>(`[data-hold="${id}"] .opener`);

/**
 * What needs the person, a line for each, by tool. A new hold joins the end of its group, and a decided one keeps its
 * line until the person clears it or leaves, so that deciding one never puts another in its place.
 */
export function Queue({ holds }: { holds: HoldView[] }) {
  const { current: entries } = useRef(new Map<string, Entry>());
  const [, redraw] = useState({});
  const [filter, setFilter] = useState("");
  const [together, setTogether] = useState<{ ids: string[]; verb: "Approve" | "Reject" }>();

  for (const hold of holds) {
    const group = hold.state === "held" ? hold.card.does : WENT_WRONG;
    entries.set(hold.id, { group, isOpen: holds.length <= FEW, isPicked: false, ...entries.get(hold.id), hold });
  }
  const listed = new Set(holds.map(({ id }) => id));
  const isGone = ({ hold }: Entry): boolean => !listed.has(hold.id);
  const waits = (entry: Entry): boolean => !isGone(entry) && entry.hold.state === "held";
  const all = [...entries.values()];
  const found = all.filter((entry) => !filter || matches(entry, filter));
  const groups = [...new Set([WENT_WRONG, ...found.map(({ group }) => group)])]
    .map((name) => ({ name, members: found.filter(({ group }) => group === name) }))
    .filter(({ members }) => members.length > 0);
  const shown = groups.flatMap(({ members }) => members);
  // What the filter hides is never decided.
  const picked = shown.filter((entry) => entry.isPicked && waits(entry)).map(({ hold }) => hold.id);
  const gone = all.filter(isGone);

  function change(some: Entry[], to: Partial<Entry>): void {
    for (const { hold } of some) Object.assign(entries.get(hold.id) ?? {}, to);
    redraw({});
  }
  function clear(): void {
    for (const { hold } of gone) entries.delete(hold.id);
    redraw({});
  }
  function moveTo(entry: Entry, from?: Entry): void {
    if (from?.isOpen) change([entry], { isOpen: true });
    if (from) change([from], { isOpen: false });
    openerOf(entry.hold.id)?.focus();
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]") || document.activeElement?.closest("form")) return;
    const id = document.activeElement?.closest<HTMLElement>("[data-hold]")?.dataset.hold;
    const at = shown.findIndex(({ hold }) => hold.id === id);
    const [here, step] = [shown[at], STEPS[event.key]];
    // Away from a line the arrows scroll, as ever.
    if (event.key.startsWith("Arrow") && !document.activeElement?.closest(".line")) return;
    const next = step && shown[here ? at + step : 0];
    if (next) moveTo(next, here);
    else if (event.key === "x" && here) change([here], { isPicked: !here.isPicked });
    else return;
    event.preventDefault();
  }
  const latest = useRef({ onKeyDown, clear });
  latest.current = { onKeyDown, clear };
  useEffect(() => {
    const stop = new AbortController();
    addEventListener("keydown", (event) => latest.current.onKeyDown(event), stop);
    document.addEventListener("visibilitychange", () => document.hidden && latest.current.clear(), stop);
    return () => stop.abort();
  }, []);

  if (all.length === 0) return null;
  return (
    <div class="stack">
      <div class="row toolbar">
        <input
          class="input grow"
          type="search"
          aria-label="Filter"
          placeholder="Filter by tool, agent, host or value"
          value={filter}
          onInput={({ currentTarget }) => setFilter(currentTarget.value)}
        />
        {gone.length > 0 && <Button onClick={clear}>Clear {gone.length} decided</Button>}
      </div>
      {shown.length === 0 && (
        <Empty icon="search" title="Nothing matches">
          A line must hold every word. Try fewer.
        </Empty>
      )}
      {groups.map(({ name, members }) => {
        const waiting = members.filter(waits);
        const count = waiting.filter((entry) => entry.isPicked).length;
        const pick = waiting.length === 0 ? undefined : count === waiting.length ? "on" : count > 0 ? "some" : "off";
        return (
          <section key={name} class="card queue" aria-label={name}>
            <header class="line">
              <Pick
                label={`Select all: ${name}`}
                state={pick}
                onChange={() => change(waiting, { isPicked: pick !== "on" })}
              />
              <h2 class="grow">
                <Text>{name}</Text>
              </h2>
              {waiting.length > 0 && <span class="muted small">{waiting.length} waiting</span>}
            </header>
            <ul>
              {members.map((entry) => {
                const next = [...shown.slice(shown.indexOf(entry) + 1), ...shown].find(waits);
                return (
                  <Line
                    key={entry.hold.id}
                    listed={entry.hold}
                    isGone={isGone(entry)}
                    isOpen={entry.isOpen}
                    isPicked={entry.isPicked}
                    onToggle={() => change([entry], { isOpen: !entry.isOpen })}
                    onPick={() => change([entry], { isPicked: !entry.isPicked })}
                    onNext={next && (() => moveTo(next, entry))}
                  />
                );
              })}
            </ul>
          </section>
        );
      })}
      {picked.length > 0 ? (
        <div class="card row picked">
          <strong class="grow">{picked.length} selected</strong>
          <Button kind="primary" onClick={() => setTogether({ ids: picked, verb: "Approve" })}>
            Review
          </Button>
          <Button label="Reject selected" onClick={() => setTogether({ ids: picked, verb: "Reject" })}>
            Reject
          </Button>
          <Button kind="quiet" icon="close" label="Select none" onClick={() => change(all, { isPicked: false })} />
        </div>
      ) : (
        <p class="muted small keys">
          <kbd>j</kbd> <kbd>k</kbd> move · <kbd>Enter</kbd> opens · <kbd>x</kbd> selects
        </p>
      )}
      {together && <Together {...together} onClose={() => setTogether(undefined)} />}
    </div>
  );
}
