import type { Duplex, Readable, Writable } from "node:stream";
import { toFailure } from "@vyre/contract";
import { MAX_FRAME_BYTES, readLines } from "../frames.js";
import { type LineWriter, writeLines } from "../line-writer.js";
import { createConversation } from "./conversation.js";

/** The two ends of a pipe. */
export interface PipeOptions {
  /** What the client writes, usually `process.stdin`. */
  input: Readable;
  /** What the client reads, usually `process.stdout`. It is left open. */
  output: Writable;
  /**
   * Opens a stream that is ready for MCP. `needed` is false when the pipe is only looking for a daemon that went away:
   * start none then, or `vyre down` would be undone at once.
   */
  connect(attempt: { needed: boolean }): Promise<Duplex>;
  /** How long a request waits for a daemon that cannot be reached. @defaultValue 5000 */
  patienceMs?: number;
}

const FIRST_RETRY_MS = 50;
const LAST_RETRY_MS = 2_000;
/** How long answers are still passed on once the input has ended. */
const LINGER_MS = 1_500;

const LOST = {
  code: "outcome_unknown",
  message:
    "Vyre stopped before it answered, so this may or may not have run. It was not resent. Check before repeating it",
};

/**
 * Joins an MCP client to a daemon, and keeps the client's session through the daemon's restarts. No call is sent twice.
 *
 * @returns Resolves when the client has gone. Rejects only if the first `connect` does.
 */
export async function runPipe({ input, output, connect, patienceMs = 5_000 }: PipeOptions): Promise<void> {
  const first = await connect({ needed: true });
  const conversation = createConversation();
  let daemon: { stream: Duplex; lines: LineWriter } | undefined;
  const toClient = writeLines(output, () => daemon?.stream ?? input);
  /** Lines that came while there was no daemon. They were never sent, so sending them repeats nothing. */
  let unsent: string[] = [];
  let waitedMs = 0;
  let retryMs = FIRST_RETRY_MS;
  let retry: NodeJS.Timeout | undefined;
  let linger: NodeJS.Timeout | undefined;
  let finished = false;
  let resolve = () => {};

  function attach(stream: Duplex): void {
    const lines = writeLines(stream, () => input);
    daemon = { stream, lines };
    stream.on("data", readLines({ maxBytes: Number.POSITIVE_INFINITY, onLine: fromDaemon }));
    const drop = () => daemon?.stream === stream && detach(stream);
    stream.on("end", drop).on("close", drop).on("error", drop).resume();
    const resumed = conversation.resume();
    for (const line of [...resumed.toDaemon, ...unsent]) lines.write(line);
    for (const line of resumed.toClient) toClient.write(line);
    [unsent, waitedMs] = [[], 0];
    if (stream.destroyed) drop();
  }

  function detach(stream: Duplex): void {
    daemon = undefined;
    stream.destroy();
    for (const line of conversation.failAll(LOST)) toClient.write(line);
    if (linger) finish();
    else retryLater();
  }

  function retryLater(): void {
    if (finished) return;
    if (conversation.unanswered() > 0) waitedMs += retryMs;
    retry = setTimeout(reconnect, retryMs);
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  }

  async function reconnect(): Promise<void> {
    clearTimeout(retry);
    retry = undefined;
    const [needed, started] = [conversation.unanswered() > 0, performance.now()];
    try {
      const stream = await connect({ needed });
      if (finished) stream.destroy();
      else attach(stream);
    } catch (error) {
      if (needed) waitedMs += performance.now() - started;
      if (needed && waitedMs >= patienceMs) giveUp(toFailure(error).message);
      retryLater();
    }
  }

  function giveUp(cause: string): void {
    const message = `Vyre cannot be reached (${cause}), so nothing ran. Ask the person to run: vyre doctor`;
    for (const line of conversation.failAll({ code: "unreachable", message })) toClient.write(line);
    [unsent, waitedMs] = [[], 0];
  }

  function fromClient(line: string): void {
    conversation.fromClient(line);
    if (daemon) daemon.lines.write(line);
    else unsent.push(line);
    if (daemon || conversation.unanswered() === 0) return;
    retryMs = FIRST_RETRY_MS;
    if (retry) void reconnect();
  }

  function fromDaemon(line: string): void {
    retryMs = FIRST_RETRY_MS;
    if (conversation.fromDaemon(line)) toClient.write(line);
    if (linger && conversation.unanswered() === 0) finish();
  }

  function inputEnded(): void {
    if (conversation.unanswered() === 0) finish();
    else if (!finished) linger ??= setTimeout(finish, LINGER_MS);
  }

  function finish(): void {
    finished = true;
    clearTimeout(retry);
    clearTimeout(linger);
    toClient.flush();
    daemon?.lines.flush();
    daemon?.stream.destroy();
    daemon = undefined;
    input.destroy();
    resolve();
  }

  return new Promise((done) => {
    resolve = done;
    attach(first);
    output.on("error", finish).on("close", finish);
    input.on("data", readLines({ maxBytes: MAX_FRAME_BYTES, onLine: fromClient, onOversize: toClient.write }));
    input.on("end", inputEnded).on("close", inputEnded).on("error", inputEnded);
    if (input.destroyed || input.readableEnded) inputEnded();
  });
}
