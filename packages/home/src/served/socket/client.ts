import type { Socket } from "node:net";
import { resolve } from "node:path";
import type { Duplex } from "node:stream";
import { toFailure, VyreError } from "@vyre/contract";
import { defaultHome } from "../../folder/place.js";
import type { Input, Item, Output, RequestName, StreamName } from "../../operations/table.js";
import { exited } from "./exited.js";
import { type Command, launch, toError } from "./launch.js";
import { type Line, reach, unreachable } from "./reach.js";
import { PROTOCOL, type Reply, type Request, readMessage, toLine } from "./wire.js";

/** The options of `createClient`. */
export interface ClientOptions {
  /** @defaultValue `VYRE_HOME`, or `~/.vyre` */
  home?: string;
  /** Starts a program that calls `runDaemon()`. Without it, the client only uses a daemon that is already there. */
  command?: Command;
  /** When given, a daemon of another version is refused with `version_mismatch`. */
  version?: string;
  /** How long to wait for a daemon that is starting or stopping. @defaultValue 60 seconds */
  patienceMs?: number;
}

/** What `vyre status` prints. */
export type Status = Output<"status"> | { running: false; home: string; pid: null; wall: null; modules: [] };

/** The person's side of a home. Each request is a connection of its own, so there is nothing to close. */
export interface Client {
  readonly home: string;
  /**
   * Performs one operation, starting the daemon if need be. It is never sent twice.
   * @throws `VyreError`: the operation's own, `daemon_unreachable`, or `outcome_unknown` when the answer was lost.
   */
  request<Name extends RequestName>(name: Name, input: Input<Name>): Promise<Output<Name>>;
  /** Follows a stream until the loop is left or `signal` aborts. @throws `daemon_unreachable` when the daemon goes. */
  follow<Name extends StreamName>(name: Name, input: Input<Name>, signal?: AbortSignal): AsyncIterable<Item<Name>>;
  /** Opens the MCP entrance, for `runPipe`. With `needed: false`, it starts no daemon. */
  connectAgent(options?: { agent?: string; profile?: string; needed?: boolean }): Promise<Duplex>;
  /** Never starts a daemon. */
  status(): Promise<Status>;
  /** Stops the daemon, of any version, and resolves once it is gone. */
  down(): Promise<{ stopped: boolean }>;
  /** The `doctor` operation. A daemon that cannot start is a failed check, not an error. */
  doctor(): Promise<Output<"doctor">>;
}

async function finalReply(socket: Socket, what: string): Promise<unknown> {
  const reply = await readMessage<Reply>(socket);
  if (reply && "result" in reply) return reply.result;
  socket.destroy();
  if (reply && "error" in reply) throw toError(reply.error);
  const message = `the daemon stopped before it answered, so ${what} may or may not have happened. Check, then try again`;
  throw new VyreError("outcome_unknown", message);
}

/**
 * Makes a client for a home's daemon.
 *
 * @example
 * const client = createClient({ command: [process.execPath, "daemon.js"] });
 * const { holds } = await client.request("gate.list", {});
 */
export function createClient(options: ClientOptions = {}): Client {
  const { command, version, patienceMs = 60_000 } = options;
  const home = resolve(options.home ?? defaultHome());

  async function send(request: Request, needed = true): Promise<Socket> {
    const purpose = "operation" in request && request.operation === "restore" ? "restore" : "use";
    const line = await reach(home, patienceMs, needed && command ? () => launch(home, command, purpose) : undefined);
    if (!line) throw unreachable(`no daemon is running for ${home}. Start one with: vyre up`);
    checkVersion(line);
    line.socket.write(toLine(request));
    return line.socket;
  }

  function checkVersion(line: Line): void {
    if (line.protocol === PROTOCOL && line.version === (version ?? line.version)) return;
    line.socket.destroy();
    const message = `the running daemon is Vyre ${line.version}, another version than this command. Stop it with: vyre down`;
    throw new VyreError("version_mismatch", message);
  }

  async function askIfRunning(operation: "status" | "down"): Promise<(Line & { result: unknown }) | undefined> {
    const line = await reach(home, patienceMs);
    line?.socket.write(toLine({ operation, input: {} }));
    return line && { ...line, result: await finalReply(line.socket, operation) };
  }

  const client: Client = {
    home,
    async request(operation, input) {
      const socket = await send({ operation, input });
      return finalReply(socket, operation).finally(() => socket.destroy()) as never;
    },
    async *follow(operation, input, signal) {
      const socket = await send({ operation, input });
      const stop = (): void => void socket.destroy();
      signal?.addEventListener("abort", stop);
      try {
        while (!signal?.aborted) {
          const reply = await readMessage<Reply>(socket);
          if (signal?.aborted) return;
          if (!reply || "result" in reply) throw unreachable("the daemon stopped. Start it again with: vyre up");
          if ("error" in reply) throw toError(reply.error);
          yield reply.item as never;
        }
      } finally {
        signal?.removeEventListener("abort", stop);
        stop();
      }
    },
    async connectAgent({ agent, profile, needed } = {}) {
      const socket = await send({ mcp: { agent, profile } }, needed);
      await finalReply(socket, "connecting");
      return socket;
    },
    async status() {
      const answer = await askIfRunning("status");
      answer?.socket.destroy();
      return (answer?.result as Status) ?? { running: false, home, pid: null, wall: null, modules: [] };
    },
    async down() {
      const answer = await askIfRunning("down");
      if (!answer) return { stopped: false };
      // The daemon keeps this connection until it has given up the home.
      await readMessage(answer.socket);
      await exited(answer.pid);
      return { stopped: true };
    },
    doctor: () =>
      client.request("doctor", {}).catch((error: unknown) => ({
        ok: false,
        checks: [{ name: "daemon", state: "fail", detail: toFailure(error).message }],
      })),
  };
  return client;
}
