import type { HoldView } from "@vyre/daemon/client";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Badge } from "../ui/badge.js";
import { Icon } from "../ui/icon.js";
import { Loaded } from "../ui/loaded.js";
import { Pick } from "../ui/pick.js";
import { Ago } from "../ui/time.js";
import { Text } from "../value/text.js";
import { HoldCard } from "./hold-card.js";
import { useHold } from "./use-hold.js";
import { gist, standing, wentWrong, whatHappened } from "./words.js";

interface Props {
  /** As the list last had it. */
  listed: HoldView;
  /** It has left the list, and keeps its line only so that nothing shifts. */
  isGone: boolean;
  isOpen: boolean;
  isPicked: boolean;
  onToggle(): void;
  onPick(): void;
  onNext?(): void;
}

/** One hold of the queue: a line that opens to its card. */
export function Line({ listed, isGone, isOpen, isPicked, onToggle, onPick, onNext }: Props) {
  const whole = useHold(listed.id, isOpen || isGone);
  const hold = whole.data ?? listed;
  const { id, state, card } = hold;
  const { label, tone } = standing(hold);
  // A mapped host is the person's own doing, and would flag every line.
  const isWarned = card.warnings.some((warning) => !warning.startsWith("You have mapped"));
  const flag = card.differences.length > 0 ? "Changed" : isWarned && "Take care";
  const row = useRef<HTMLLIElement>(null);
  const hadFocus = row.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    // The focus moves only when what had it has gone, and then to this hold's own line, where no key decides.
    if (hadFocus && document.activeElement === document.body) {
      row.current?.querySelector<HTMLElement>(".opener")?.focus({ preventScroll: true });
    }
  });
  return (
    <li ref={row} data-hold={id} class={`${isOpen ? "open" : ""} ${wentWrong(hold) ? "wrong" : ""}`}>
      <div class="line">
        <Pick
          label={`Select ${id}`}
          state={state === "held" ? (isPicked ? "on" : "off") : undefined}
          onChange={onPick}
        />
        <button type="button" class="opener" aria-expanded={isOpen} onClick={({ detail }) => detail > 1 || onToggle()}>
          <span class="unseen">{id}: </span>
          <span class="gist">
            <Text>
              {wentWrong(hold) ? `${hold.module}: ${whatHappened(hold).slice(0, 200) || gist(hold)}` : gist(hold)}
            </Text>
          </span>
          {state === "held" && flag && <Badge tone="wait">{flag}</Badge>}
          {state === "held" ? (
            <span class="asked muted small">
              {card.who.replace(/^the (agent|module) /, "")} · <Ago at={hold.at} />
            </span>
          ) : (
            <Badge tone={tone}>{label}</Badge>
          )}
          <Icon name="chevron" />
        </button>
      </div>
      {isOpen && <Loaded from={whole}>{(each) => <HoldCard hold={each} onNext={onNext} />}</Loaded>}
    </li>
  );
}
