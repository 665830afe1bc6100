import { type Failure, toFailure } from "@vyre/contract";
import { useRef, useState } from "preact/hooks";

export interface Act {
  busy: boolean;
  failure?: Failure;
  /** Runs one thing at a time, and keeps what it throws. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAct(): Act {
  const [state, setState] = useState<Omit<Act, "run">>({ busy: false });
  const running = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const failure = await work().then(() => undefined, toFailure);
    running.current = false;
    setState({ busy: false, failure });
  }
  return { ...state, run };
}
