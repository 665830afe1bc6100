import { type Failure, toFailure } from "@vyre/contract";
import { useRef, useState } from "preact/hooks";
import { REACTION_MS } from "./press.js";

export interface Act {
  busy: boolean;
  failure?: Failure;
  /** Runs one thing at a time, and keeps what it throws. However quick that is, a second press close behind is ignored. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAct(): Act {
  const [state, setState] = useState<Omit<Act, "run">>({ busy: false });
  const running = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const rest = new Promise((resolve) => setTimeout(resolve, REACTION_MS));
    const failure = await work().then(() => undefined, toFailure);
    if (!failure) await rest;
    running.current = false;
    setState({ busy: false, failure });
  }
  return { ...state, run };
}
