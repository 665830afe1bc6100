import { useEffect, useState } from "preact/hooks";

const ARMING_MS = 400;

/**
 * False for a moment after a card appears or moves to another `place`. A press that was meant for whatever stood there
 * before, such as the second half of a double click, must not approve it.
 */
export function useArmed(place: unknown): boolean {
  const [armedAt, setArmedAt] = useState<{ place: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setArmedAt({ place }), ARMING_MS);
    return () => clearTimeout(timer);
  }, [place]);
  return armedAt !== undefined && armedAt.place === place;
}
