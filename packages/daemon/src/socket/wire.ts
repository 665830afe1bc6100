import type { Readable } from "node:stream";
import { type Failure, VyreError } from "@vyre/contract";

/**
 * The daemon greets each connection to its socket with one line of JSON, and then answers one HTTP request on it. So a
 * connection that ends before the greeting has certainly done nothing, and may be tried again.
 */
export const PROTOCOL = 2;

/** Every version keeps this shape, so that any client can tell which daemon it has met. */
export type Greeting = { protocol: number; version: string; pid: number; error?: never } | { error: Failure };

/** How a daemon that a client started is told what is wanted of it. */
export const STARTED_FOR = "VYRE_STARTED_FOR";

/** A message as a line. */
export const toLine = (message: object): string => `${JSON.stringify(message)}\n`;

/** A failure that came from the daemon, to throw. */
export const toError = ({ code, message }: Failure): VyreError => new VyreError(code, message);

/** Reads the line that a stream begins with, and leaves it open. `undefined` means that it ended or broke first. */
export async function readLine<Message>(stream: Readable): Promise<Message | undefined> {
  try {
    let text = "";
    for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
      text += chunk;
      if (text.endsWith("\n")) break;
    }
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
