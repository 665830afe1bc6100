import { type Failure, toFailure } from "@vyre/contract";
import type { Input, Output, RequestName } from "@vyre/daemon/client";
import { useEffect, useState } from "preact/hooks";
import { type Change, changes } from "./changes.js";
import { request } from "./request.js";

/** Neither is set until the first answer. */
export interface Reading<Data> {
  data?: Data;
  failure?: Failure;
}

interface Pace {
  /** Also read this often, for what changes unannounced. */
  everyMs?: number;
  /** The least time between two reads. Changes come in bursts, and one read covers a burst. */
  restMs?: number;
}

/**
 * Reads an operation, and again after a reconnection or a change that concerns it: one of these topics, or what this
 * function accepts. With no topics it reads once, and with no input not at all.
 */
export function useRead<Name extends RequestName>(
  name: Name,
  input: Input<Name> | undefined,
  topics: Change["topic"][] | ((change: Change) => boolean) = ["operation"],
  { everyMs, restMs = 60 }: Pace = {},
): Reading<Output<Name>> {
  const [reading, setReading] = useState<Reading<Output<Name>>>({});
  useEffect(() => {
    if (!input) return setReading({});
    const state = { busy: false, stale: false, stopped: false };
    async function read(): Promise<void> {
      state.stale = true;
      if (state.busy) return;
      state.busy = true;
      while (state.stale && !state.stopped) {
        state.stale = false;
        const next: Reading<Output<Name>> = await request<Output<Name>>(name, input).then(
          (data) => ({ data }),
          (error) => ({ failure: toFailure(error) }),
        );
        // While the daemon is away, the last answer stays on the page under the banner that says so.
        if (!state.stopped && next.failure?.code !== "unreachable") setReading(next);
        await new Promise((resolve) => setTimeout(resolve, restMs));
      }
      state.busy = false;
    }
    const concerns = Array.isArray(topics) ? ({ topic }: Change) => topics.includes(topic) : topics;
    const unwatch = changes.watch(
      (change) => (change.topic === "ready" ? topics.length > 0 : concerns(change)) && read(),
    );
    const timer = everyMs && setInterval(() => document.hidden || read(), everyMs);
    void read();
    return () => {
      state.stopped = true;
      unwatch();
      clearInterval(timer);
    };
  }, [name, JSON.stringify(input)]);
  return reading;
}
