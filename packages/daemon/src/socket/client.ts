import { readFileSync } from "node:fs";
import { request as httpRequest, type IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { type Failure, toFailure, VyreError } from "@vyre/contract";
import { defaultHome } from "@vyre/home/address";
import type { Input, Item, Output, RequestName, StreamName } from "../operations.js";
import { type Command, launch } from "./launch.js";
import { type Line, reach, unreachable } from "./reach.js";
import { PROTOCOL, readLine, toError, toLine } from "./wire.js";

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

/** How a home stands, with a daemon or without. */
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

function post(socket: Socket, operation: string, input: unknown): Promise<IncomingMessage> {
  const options = { createConnection: () => socket, method: "POST", path: `/api/${encodeURIComponent(operation)}` };
  return new Promise((answered, failed) =>
    httpRequest(options, (response) => answered(response.on("error", () => {})))
      .on("error", failed)
      .end(JSON.stringify(input ?? {})),
  );
}

async function resultOf<Result>(socket: Socket, answering: Promise<IncomingMessage>): Promise<Result> {
  const reply = (await answering.then(json).catch(() => undefined)) as { result: Result; error?: Failure } | undefined;
  socket.destroy();
  if (reply?.error) throw toError(reply.error);
  if (reply) return reply.result;
  const message = "the daemon stopped before it answered, so this may or may not have happened. Check, then try again";
  throw new VyreError("outcome_unknown", message);
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, an ended process may stay listed for long, since nobody collects it.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "latin1"));
  } catch {
    return false;
  }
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

  function checked(line: Line, wanted = version): Socket {
    if (line.protocol === PROTOCOL && line.version === (wanted ?? line.version)) return line.socket;
    line.socket.destroy();
    throw new VyreError(
      "version_mismatch",
      `the running daemon is Vyre ${line.version}, another version than this one`,
    );
  }

  async function connect(purpose: "use" | "restore" | "if running"): Promise<Socket> {
    const start = command && purpose !== "if running" ? () => launch(home, command, purpose) : undefined;
    const line = await reach(home, patienceMs, start);
    if (!line) throw unreachable(`no daemon is running for ${home}`);
    return checked(line);
  }

  const client: Client = {
    home,
    async request(operation, input) {
      const socket = await connect(operation === "restore" ? "restore" : "use");
      return resultOf(socket, post(socket, operation, input));
    },
    async *follow(operation, input, signal) {
      const socket = await connect("use");
      const stop = (): void => void socket.destroy();
      signal?.addEventListener("abort", stop);
      try {
        const response = signal?.aborted ? undefined : await post(socket, operation, input);
        if (response && response.statusCode !== 200) await resultOf(socket, Promise.resolve(response));
        for await (const line of response ? createInterface(response).on("error", () => {}) : []) {
          if (signal?.aborted) return;
          if (line.startsWith("error: ")) throw toError(JSON.parse(line.slice(7)));
          if (line.startsWith("data: ")) yield JSON.parse(line.slice(6));
        }
      } catch (error) {
        if (error instanceof VyreError) throw error;
      } finally {
        signal?.removeEventListener("abort", stop);
        stop();
      }
      if (!signal?.aborted) throw unreachable("the daemon stopped");
    },
    async connectAgent({ agent, profile, needed = true } = {}) {
      const socket = await connect(needed ? "use" : "if running");
      const query = new URLSearchParams({
        ...(agent !== undefined && { agent }),
        ...(profile !== undefined && { profile }),
      });
      const headers = { connection: "upgrade", upgrade: "mcp" };
      return new Promise((connected, failed) =>
        httpRequest({ createConnection: () => socket, path: `/mcp?${query}`, headers })
          .on("upgrade", () => connected(socket))
          .on("error", () => failed(unreachable("the daemon stopped")))
          .end(),
      );
    },
    async status() {
      const line = await reach(home, patienceMs);
      if (!line) return { running: false, home, pid: null, wall: null, modules: [] };
      return resultOf(line.socket, post(checked(line, line.version), "status", {}));
    },
    async down() {
      const line = await reach(home, patienceMs);
      if (!line) return { stopped: false };
      const { socket, protocol, pid } = line;
      // An update leaves the daemon of the version before running, and this is how the person ends it.
      if (protocol === 1) await readLine(socket.end(toLine({ operation: "down" }))).finally(() => socket.destroy());
      else await resultOf(socket, post(socket, "down", {}));
      // A daemon that is stopping keeps a new connection waiting until it has given up the home.
      (await reach(home, patienceMs).catch(() => undefined))?.socket.destroy();
      // Its process ends a moment later. One that embeds the daemon never ends, so the wait is short.
      for (let tries = 0; tries < 100 && pid !== process.pid && isRunning(pid); tries++) await delay(10);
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
