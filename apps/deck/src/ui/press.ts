/**
 * A press applies only to the thing that the person was looking at, once. Every control that acts takes its presses
 * through here, so no page has to think about double clicks, held keys or lists that shift.
 */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** About the time that it takes to see a change and stop a finger. */
export const REACTION_MS = 400;
/** Less than this, and the pointer is still on what it was aimed at. */
const SHIFT_PX = 8;

const controls = new Map<Element, { place: DOMRect; moved(): void }>();

function measure(byPerson: boolean): void {
  for (const [element, control] of controls) {
    const place = element.getBoundingClientRect();
    const shift = Math.hypot(place.x - control.place.x, place.y - control.place.y);
    control.place = place;
    if (shift > SHIFT_PX && !byPerson) control.moved();
  }
}

/** Starts to watch the page. Call it once. */
export function guardPresses(): void {
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["style", "open", "class"] };
  new MutationObserver(() => measure(false)).observe(document.body, changes);
  for (const type of ["scroll", "resize"]) addEventListener(type, () => measure(true), { capture: true });
  addEventListener("keydown", (event) => {
    // A held Enter would press whatever has the focus next.
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  });
}

interface Press {
  ref: RefObject<HTMLButtonElement>;
  /** It has just appeared or moved, so a pointer on it was aimed at something else. */
  isSettling: boolean;
  isMeant(click: MouseEvent): boolean;
}

/** For a button that acts. With `acts` false, every press is meant. */
export function usePress(acts = true): Press {
  const ref = useRef<HTMLButtonElement>(null);
  const [isSettling, setSettling] = useState(acts);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || !acts) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function moved(): void {
      setSettling(true);
      clearTimeout(timer);
      timer = setTimeout(() => setSettling(false), REACTION_MS);
    }
    controls.set(element, { place: element.getBoundingClientRect(), moved });
    moved();
    return () => {
      controls.delete(element);
      clearTimeout(timer);
    };
  }, [acts]);
  // `detail` counts the clicks of a double click. A key has none, and goes where the focus is, wherever that has moved.
  return { ref, isSettling, isMeant: ({ detail }) => !acts || detail === 0 || (detail === 1 && !isSettling) };
}
