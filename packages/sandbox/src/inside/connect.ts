import { readSync, writeSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Socket } from "node:net";
import { type Failure, VyreError } from "@vyre/contract";
import { batched } from "../channel/batch.js";
import { encodeFrame, type FileRequest, frameValue, INBOX, LANE, TAG } from "../channel/frames.js";
import { LineReader } from "../channel/lines.js";
import { patchAttributes, patchFsync } from "./files.js";
import { patchProcess } from "./process.js";

/** The child's end of the channel. Values cross it as JSON. */
export interface Channel {
  /** Reaches the host's `onMessage`. Sends and requests arrive in the order they were made. */
  send(message: unknown): void;
  /** Blocks until the host's `onRequest` has answered, and returns its answer or throws its error. */
  request(message: unknown): unknown;
  /** Sets the one listener. Messages wait until there is one, and never arrive inside `request`. */
  onMessage(listener: (message: unknown) => void): void;
  /** With `false`, the channel alone no longer keeps the process up. */
  keepAlive(on: boolean): void;
}

const READ_BYTES = 64 * 1024;

/** Runs one read or write on the lane. With the host gone there is nothing left to do. */
function onLane(transfer: () => number): number {
  for (;;) {
    try {
      return transfer() || process.exit(0);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EINTR") process.exit(0);
    }
  }
}

function writeAll(text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += onLane(() => writeSync(LANE, bytes, done));
}

function replyReader(): () => unknown {
  const lines = new LineReader();
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  return () => {
    let line = lines.next();
    for (; line === undefined; line = lines.next()) {
      const length = onLane(() => readSync(LANE, buffer));
      lines.feed(buffer.subarray(0, length));
    }
    if (line[0] === TAG.value) return frameValue(line);
    const { code, message } = frameValue(line) as Failure;
    throw new VyreError(code, message);
  };
}

function openInbox(): Pick<Channel, "onMessage" | "keepAlive"> {
  const lines = new LineReader();
  const early: unknown[] = [];
  let listener = (message: unknown): void => void early.push(message);
  const deliver = (message: unknown) => {
    try {
      listener(message);
    } catch (error) {
      // Still uncaught, but a process that survives it does not lose the rest of the batch.
      queueMicrotask(() => {
        throw error;
      });
    }
  };
  const leave = () => process.exit(0);
  const inbox = new Socket({ fd: INBOX, writable: false })
    .on("end", leave)
    .on("error", leave)
    .on("data", (chunk: Buffer) => {
      lines.feed(chunk);
      for (let line = lines.next(); line !== undefined; line = lines.next()) deliver(frameValue(line));
    });
  return {
    onMessage(next) {
      listener = next;
      queueMicrotask(() => early.splice(0).forEach(deliver));
    },
    keepAlive: (on) => void (on ? inbox.ref() : inbox.unref()),
  };
}

/**
 * Opens the channel to the host. Call it once, before loading any other code: it also makes `fs.fsync`, `fs.chmod` and
 * `process.memoryUsage` work inside the walls. The process stays up until the channel closes, and then exits.
 *
 * @example
 * const host = connect();
 * host.onMessage((message) => host.send({ echo: message }));
 */
export function connect(): Channel {
  const outgoing = batched(writeAll);
  const readReply = replyReader();
  const exchange = (frame: string) => {
    outgoing.add(frame);
    outgoing.flush();
    return readReply();
  };
  const inbox = openInbox();
  process.on("exit", outgoing.flush);
  const askHost = (request: FileRequest) => exchange(encodeFrame(TAG.file, request));
  patchFsync(process.cwd(), askHost);
  patchAttributes(askHost);
  patchProcess();
  syncBuiltinESMExports();
  return {
    send: (message) => outgoing.add(encodeFrame(TAG.message, message)),
    request: (message) => exchange(encodeFrame(TAG.request, message)),
    ...inbox,
  };
}
