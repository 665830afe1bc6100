import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect as connectTcp, isIP, type Socket } from "node:net";
import { VyreError } from "@vyre/contract";
import { bareHostname, isPublicAddress } from "./address.js";

/** Gives every IP address of a host name. */
export type Resolve = (hostname: string) => Promise<string[]>;

/** Opens a TCP connection to one IP address, and gives up when the signal aborts. TLS is added on top. */
export type Dial = (address: string, port: number, signal: AbortSignal) => Promise<Socket>;

interface Route {
  resolve?: Resolve;
  dial?: Dial;
  ca?: string | string[];
  allowPrivate: boolean;
  signal: AbortSignal;
}

/** How long a silent address may keep the next one waiting. */
const ATTEMPT_MS = 4_000;

const resolveWithSystem: Resolve = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

async function ready<S extends Socket>(socket: S, event: string, signal: AbortSignal): Promise<S> {
  // An error between two stages has no listener yet. The next stage finds the socket closed.
  socket.on("error", () => {});
  try {
    await once(socket, event, { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

const dialTcp: Dial = (host, port, signal) => ready(connectTcp({ host, port, noDelay: true }), "connect", signal);

/** A lookup cannot be cancelled, so the wait for it is. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
    work.then(resolve, reject);
  });
}

async function dialAny(addresses: string[], port: number, { dial = dialTcp, signal }: Route): Promise<Socket> {
  let failure: unknown = new Error("the name has no address");
  for (const [index, address] of addresses.entries()) {
    signal.throwIfAborted();
    const isLast = index === addresses.length - 1;
    const patience = isLast ? signal : AbortSignal.any([signal, AbortSignal.timeout(ATTEMPT_MS)]);
    try {
      return await unlessAborted(dial(address, port, patience), patience);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

/** Resolves once, checks every answer, dials only those, and finishes TLS. No byte of a request is sent here. */
export async function connect(target: URL, route: Route): Promise<Socket> {
  const { resolve = resolveWithSystem, ca, signal } = route;
  const name = bareHostname(target);
  const secure = target.protocol === "https:";
  const addresses = isIP(name) ? [name] : await unlessAborted(resolve(name), signal);
  if (!route.allowPrivate && !addresses.every(isPublicAddress)) {
    throw new VyreError(
      "denied",
      `${target.host} resolves to a private address. If it is a service of your own, map it: vyre hosts map ${target.host} <origin>`,
    );
  }
  const tls = secure ? await import("node:tls") : undefined;
  // IPv4 goes first: a broken IPv6 route usually hangs, while a missing IPv4 route fails at once.
  const ordered = addresses.toSorted((a, b) => isIP(a) - isIP(b));
  const socket = await dialAny(ordered, Number(target.port || (secure ? 443 : 80)), route);
  if (!tls) return socket;
  const servername = isIP(name) ? undefined : name;
  // Stated outright, so that NODE_TLS_REJECT_UNAUTHORIZED cannot turn verification off.
  return ready(tls.connect({ socket, host: name, servername, ca, rejectUnauthorized: true }), "secureConnect", signal);
}
