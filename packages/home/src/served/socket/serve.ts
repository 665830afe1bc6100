import type { Socket } from "node:net";
import { isRecord, toFailure, VyreError } from "@vyre/contract";
import { isStream, MAX_REQUEST_BYTES, perform } from "../../operations/perform.js";
import type { Parts } from "../../parts.js";
import { type Reply, readMessage, toLine } from "./wire.js";

/** A client asks as soon as it is greeted. */
const ASK_WITHIN_MS = 30_000;

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** Resolves once the reply is with the system, so a slow reader slows the stream. */
const say = (socket: Socket, reply: Reply) => new Promise((resolve) => socket.write(toLine(reply), resolve));

export async function readRequest(socket: Socket): Promise<Record<string, unknown> | undefined> {
  const timer = setTimeout(() => socket.destroy(), ASK_WITHIN_MS);
  return readMessage<Record<string, unknown>>(socket, MAX_REQUEST_BYTES).finally(() => clearTimeout(timer));
}

async function pour(socket: Socket, items: AsyncIterable<unknown>): Promise<void> {
  try {
    for await (const item of items) await say(socket, { item });
    socket.end(toLine({ result: null }));
  } catch (error) {
    socket.end(toLine({ error: toFailure(error) }));
  }
}

/**
 * Answers one greeted connection. It resolves once the request is done or, for a stream or an agent, has begun.
 * A connection that asked for MCP is never read as a request again, so an agent has no way to an operation.
 */
export async function serve(socket: Socket, parts: Parts, stopping: AbortSignal): Promise<void> {
  try {
    const request = await readRequest(socket);
    if (!request) return;
    if (isRecord(request.mcp)) {
      const { agent, profile } = request.mcp;
      socket.write(toLine({ result: null }));
      parts.agents.serve(socket, { agent: textOf(agent), profile: textOf(profile) }).catch((error: unknown) => {
        parts.report(error);
        socket.destroy();
      });
      return;
    }
    const { operation, input = {} } = request;
    if (typeof operation !== "string") throw new VyreError("bad_input", "a request names an operation, or mcp");
    const gone = new AbortController();
    const leave = (): void => {
      stopping.removeEventListener("abort", leave);
      gone.abort();
    };
    stopping.addEventListener("abort", leave);
    socket.once("close", leave).resume();
    const output = await perform(parts, operation, input, { entrance: "cli", signal: gone.signal });
    if (isStream(output)) void pour(socket, output);
    // The client hangs up, except after `down`, when it waits for the daemon to.
    else await say(socket, { result: output ?? null });
  } catch (error) {
    await say(socket, { error: toFailure(error) });
    socket.end().resume();
  }
}
