import { useEffect, useRef, useState } from "preact/hooks";
import { changes } from "../daemon/changes.js";
import { useRead } from "../daemon/use-read.js";

const STALE_MS = 60_000;

/**
 * A text that changes when a panel of this module may be out of date: after a minute, a change of its settings, or a
 * call from anyone but a module. Panels call as their modules, so they cannot keep refreshing themselves or each other.
 */
export function useFreshness(module: string, wanted: boolean): string {
  const [ticks, setTicks] = useState(0);
  const entries = useRead("audit", wanted ? { module, limit: 50 } : undefined, ["audit"]).data?.entries;
  const calls = useRef<{ first: number; last: number }>();
  if (entries) {
    const newest = entries.find(({ caller }) => !caller.startsWith("module:"))?.id ?? 0;
    calls.current ??= { first: newest, last: newest };
    calls.current.last = Math.max(calls.current.last, newest);
  }
  useEffect(() => {
    if (!wanted) return;
    const tick = (): void => setTicks((count) => count + 1);
    const timer = setInterval(() => document.hidden || tick(), STALE_MS);
    const unwatch = changes.watch(
      (change) => change.topic === "settings" && change.key.startsWith(`${module}.`) && tick(),
    );
    return () => {
      clearInterval(timer);
      unwatch();
    };
  }, [module, wanted]);
  return `${ticks} ${calls.current ? calls.current.last - calls.current.first : 0}`;
}
