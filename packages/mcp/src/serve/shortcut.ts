import { isRecord, toFailure } from "@vyre/contract";
import { errorFrame, isId, type RequestId } from "../frames.js";
import type { Catalog } from "../tools/catalog.js";

/** Answers a message itself, through `write`, or gives false and leaves it to the SDK. */
export type Shortcut = (message: unknown, write: (line: string) => void) => boolean;

interface PlainCall {
  id: RequestId;
  params: { name: string; arguments?: Record<string, unknown> };
}

const hasOnly = (record: object, keys: string[]): boolean => Object.keys(record).every((key) => keys.includes(key));

/** Clients add keys of their own and a progress token, and we use neither. The protocol's keys are for the SDK. */
const isPlainMeta = (meta: unknown): boolean =>
  isRecord(meta) &&
  Object.keys(meta).every((key) => !key.startsWith("io.modelcontextprotocol/")) &&
  (meta.progressToken === undefined || isId(meta.progressToken));

function isPlainCall(message: unknown): message is PlainCall {
  if (!isRecord(message) || message.method !== "tools/call" || message.jsonrpc !== "2.0") return false;
  const { id, params } = message;
  return (
    isId(id) &&
    hasOnly(message, ["jsonrpc", "id", "method", "params"]) &&
    isRecord(params) &&
    hasOnly(params, ["name", "arguments", "_meta"]) &&
    typeof params.name === "string" &&
    (params.arguments === undefined || isRecord(params.arguments)) &&
    (params._meta === undefined || isPlainMeta(params._meta))
  );
}

/**
 * Serves the plain `tools/call` of the 2025 protocol, where the SDK's dispatch costs more than the host's whole call.
 * Every check on the call is the host's, so none is skipped.
 *
 * @param applies Whether the connection has had the 2025 handshake.
 */
export function createShortcut(applies: () => boolean, catalog: () => Catalog): Shortcut {
  const awaited = new Set<unknown>();

  async function answer({ id, params }: PlainCall): Promise<string> {
    try {
      return JSON.stringify({ result: await catalog().call(params.name, params.arguments ?? {}), jsonrpc: "2.0", id });
    } catch (error) {
      return errorFrame(id, -32603, toFailure(error).message);
    }
  }

  return (message, write) => {
    if (isRecord(message) && message.method === "notifications/cancelled" && isRecord(message.params)) {
      awaited.delete(message.params.requestId);
    }
    if (!isPlainCall(message) || awaited.has(message.id) || !applies()) return false;
    awaited.add(message.id);
    void answer(message).then((line) => awaited.delete(message.id) && write(line));
    return true;
  };
}
