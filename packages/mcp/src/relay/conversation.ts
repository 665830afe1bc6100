import { type Failure, isRecord } from "@vyre/contract";
import { errorFrame, isId, parseLine, type RequestId } from "../frames.js";

/** The little that the pipe reads of a message. */
interface Message {
  id?: RequestId;
  method?: string;
  params?: { requestId?: RequestId; _meta?: Record<string, unknown>; notifications?: { toolsListChanged?: boolean } };
  result?: unknown;
}

const REPEATED_ID = "vyre-pipe:initialize";
const SUBSCRIPTION = "io.modelcontextprotocol/subscriptionId";
const VERSION = "io.modelcontextprotocol/protocolVersion";
const LIST_CHANGED = "notifications/tools/list_changed";

const frame = (message: object): string => JSON.stringify({ jsonrpc: "2.0", ...message });

function read(line: string): Message {
  const value = parseLine(line);
  return isRecord(value) ? value : {};
}

/** A failed call is a tool error, which reaches the model; a protocol error often does not. */
function failed({ id, method, params }: Message, { code, message }: Failure): string {
  const text = `${code}: ${message}`;
  if (method !== "tools/call") return errorFrame(id, -32603, text);
  const modern = params?._meta?.[VERSION] !== undefined && { resultType: "complete" };
  return frame({ id, result: { ...modern, isError: true, content: [{ type: "text", text }] } });
}

/** What a new daemon has to be told, and what the client is still owed. */
export function createConversation() {
  const requests = new Map<unknown, Message>();
  const subscriptions = new Map<unknown, Message>();
  let handshake: Message | undefined;

  /** A subscription is a request until it is acknowledged, and stands from then on. */
  function acknowledge(id: unknown): boolean {
    const request = requests.get(id);
    if (request) subscriptions.set(id, request);
    return requests.delete(id);
  }

  return {
    /** The number of requests with no answer yet. */
    unanswered: (): number => requests.size,
    /** Notes a line from the client. */
    fromClient(line: string): void {
      const message = read(line);
      if (message.method === "notifications/cancelled") {
        requests.delete(message.params?.requestId);
        subscriptions.delete(message.params?.requestId);
      } else if (message.method !== undefined && isId(message.id)) {
        requests.set(message.id, message);
      }
    },
    /** Notes a line from the daemon. False when it only answers something that the pipe repeated. */
    fromDaemon(line: string): boolean {
      const { id, method, params, result } = read(line);
      if (method === "notifications/subscriptions/acknowledged") return acknowledge(params?._meta?.[SUBSCRIPTION]);
      if (method !== undefined) return true;
      // A daemon that stops in good order ends each subscription with a result. The next one takes it over.
      if (id === REPEATED_ID || (result !== undefined && subscriptions.has(id))) return false;
      const request = requests.get(id);
      if (request?.method === "initialize" && result !== undefined) handshake = request;
      requests.delete(id);
      subscriptions.delete(id);
      return true;
    },
    /** Answers every open request with a failure, and forgets it. */
    failAll(failure: Failure): string[] {
      const answers = [...requests.values()].map((request) => failed(request, failure));
      requests.clear();
      return answers;
    },
    /** The lines that bring a new daemon to where the old one was, and those that tell the client to list again. */
    resume(): { toDaemon: string[]; toClient: string[] } {
      if (handshake) {
        return {
          toDaemon: [frame({ ...handshake, id: REPEATED_ID }), frame({ method: "notifications/initialized" })],
          toClient: [frame({ method: LIST_CHANGED })],
        };
      }
      const standing = [...subscriptions.values()];
      return {
        toDaemon: standing.map(frame),
        toClient: standing
          .filter(({ params }) => params?.notifications?.toolsListChanged)
          .map(({ id }) => frame({ method: LIST_CHANGED, params: { _meta: { [SUBSCRIPTION]: id } } })),
      };
    },
  };
}
