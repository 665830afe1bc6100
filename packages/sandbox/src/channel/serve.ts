import type { Duplex } from "node:stream";
import { toFailure } from "@vyre/contract";
import type { Stop } from "../exit.js";
import { inUnits, type SandboxLimits } from "../limits.js";
import { allowance } from "./allowance.js";
import { batched } from "./batch.js";
import { encodeFrame, frameValue, measure, TAG } from "./frames.js";
import { LineReader } from "./lines.js";
import { pumpLines } from "./pump.js";

const MESSAGES_PER_SEND = 20;
const GARBAGE = "it wrote something to the channel that is not a message. Leave file descriptors 3 and 4 alone";

interface Served {
  limits: SandboxLimits;
  onMessage(message: unknown): void;
  onRequest(message: unknown): unknown;
  onFile(request: unknown): Promise<void>;
  stop: Stop;
  isStopped(): boolean;
}

/** The host's end of the channel. It always reads and never blocks on a write, so the two ends cannot deadlock. */
export function serveChannel(inbox: Duplex, lane: Duplex, served: Served) {
  const { limits, stop } = served;
  const budget = allowance(limits.messages);
  const lines = new LineReader(limits.frameBytes);
  let isAnswering = false;

  const write = (stream: Duplex, text: string) => {
    if (!stream.writable) return;
    if (inbox.writableLength + lane.writableLength <= limits.backlogBytes) stream.write(text);
    else stop("stalled", `it left more than the limit of ${inUnits(limits.backlogBytes)} unread. It may be stuck`);
  };

  const answer = (work: () => unknown): void => {
    const reply = (frame: string) => {
      isAnswering = false;
      write(lane, frame);
    };
    isAnswering = true;
    new Promise((resolve) => resolve(work()))
      .then((value) => encodeFrame(TAG.value, value))
      .then(reply, (error) => reply(encodeFrame(TAG.error, toFailure(error))));
  };

  const refusal = (line: string): string | undefined => {
    const over = (bytes: number) => `it sent a message over the limit of ${inUnits(bytes)}`;
    if (lines.wasCut) return `${over(limits.frameBytes)}. Send less at a time`;
    const { depth, structure } = measure(line);
    if (structure > limits.frameBytes / 4) return `${over(limits.frameBytes / 4)} outside strings. Send less at a time`;
    if (depth > limits.depth) return `it sent a message nested past the limit of ${limits.depth} levels`;
    // An honest child is blocked until it is answered.
    if (isAnswering || (line[0] !== TAG.message && line[0] !== TAG.request && line[0] !== TAG.file)) return GARBAGE;
    return undefined;
  };

  const receive = (line: string): void => {
    const problem = refusal(line);
    const value = problem ? undefined : frameValue(line);
    if (problem) stop("protocol", problem);
    else if (line[0] === TAG.file) answer(() => served.onFile(value));
    else if (!budget.spend(1)) stop("flood", `it sent past the limit of ${limits.messages} messages in a burst`);
    else if (line[0] === TAG.request) answer(() => served.onRequest(value));
    else served.onMessage(value);
  };

  const drained = pumpLines(lane, lines, (line) => {
    try {
      if (!served.isStopped()) receive(line);
    } catch (error) {
      const refused = `it sent a message that could not be handled: ${toFailure(error).message}`;
      stop("protocol", error instanceof SyntaxError ? GARBAGE : refused);
    }
  });
  inbox.on("data", () => stop("protocol", GARBAGE)).on("error", () => {});

  const outgoing = batched((text) => write(inbox, text));
  return {
    drained,
    send(frame: string): void {
      budget.grant(MESSAGES_PER_SEND);
      outgoing.add(frame);
    },
  };
}
