import type { Readable } from "node:stream";
import type { Stop } from "../exit.js";
import { inUnits } from "../limits.js";
import { allowance } from "./allowance.js";
import { LineReader } from "./lines.js";
import { pumpLines } from "./pump.js";

const LONGEST_LINE = 16 * 1024;
const LEAST_LINE_COST = 64;
/** What util-linux 2.38 says, harmlessly, whenever its child is killed. */
const LAUNCHER_NOISE = "unshare: sigprocmask unblock failed: Invalid argument";

export type OnOutput = (line: string, stream: "stdout" | "stderr") => void;

/** Passes on what the child prints, a line at a time, until it has printed too much. */
export async function readOutput(
  streams: { stdout?: Readable; stderr: Readable },
  maxBytes: number,
  onOutput: OnOutput,
  stop: Stop,
): Promise<void> {
  const budget = allowance(maxBytes);
  let isFlooded = false;
  const read = async (name: "stdout" | "stderr") => {
    const stream = streams[name];
    if (!stream) return;
    const onLine = (line: string) => {
      isFlooded ||= !budget.spend(Math.max(Buffer.byteLength(line), LEAST_LINE_COST));
      if (isFlooded) stop("flood", `it printed past the limit of ${inUnits(maxBytes)} in a burst. Print less`);
      else if (line !== LAUNCHER_NOISE) onOutput(line, name);
    };
    const lines = new LineReader(LONGEST_LINE);
    await pumpLines(stream, lines, onLine);
    const rest = lines.rest();
    if (rest !== "") onLine(rest);
  };
  await Promise.all([read("stdout"), read("stderr")]);
}
