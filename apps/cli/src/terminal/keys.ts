import { emitKeypressEvents } from "node:readline";

/** Longer than a keyboard waits before it repeats a held key. */
const QUIET_MS = 700;

/** The terminal's keys, one at a time. */
export interface Keys {
  /** Calls `ready` once the keyboard has been still for a moment, and answers the first of these keys after that. */
  next<Key extends string>(choices: readonly Key[], ready: () => void): Promise<Key>;
  close(): void;
}

/** Takes over the keyboard. A key that is typed ahead or held down was meant for something else, and is dropped. */
export function openKeys(onQuit: () => void): Keys {
  const { stdin } = process;
  let listener: ((key: string) => void) | undefined;
  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on("keypress", (key = "") => {
    if (key === "\u0003") process.kill(process.pid, "SIGINT");
    else if (key === "q" || key === "\u0004") onQuit();
    else listener?.(key);
  });
  return {
    next: (choices, ready) =>
      new Promise((resolve) => {
        const still = setTimeout(() => {
          listener = (key) => {
            const chosen = choices.find((choice) => choice === key);
            if (chosen) resolve(chosen);
          };
          ready();
        }, QUIET_MS);
        listener = () => still.refresh();
      }),
    close: () => void stdin.setRawMode(false).pause(),
  };
}
