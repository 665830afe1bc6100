import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect as connectTcp, isIP, type Socket } from "node:net";
import { VyreError } from "@vyre/contract";
import { bareHostname, isPublicAddress } from "./address.js";
import { type Network, proxyFor, trusting, tunnel } from "./network.js";

/** Gives every IP address of a host name. */
export type Resolve = (hostname: string) => Promise<string[]>;

/** Opens a TCP connection to one IP address, and gives up when the signal aborts. TLS is added on top. */
export type Dial = (address: string, port: number, signal: AbortSignal) => Promise<Socket>;

interface Route {
  resolve?: Resolve;
  dial?: Dial;
  ca?: string | string[];
  network: Network;
  allowPrivate: boolean;
  signal: AbortSignal;
}

/** How long a silent address may keep the next one waiting. */
const ATTEMPT_MS = 4_000;

const resolveWithSystem: Resolve = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

const portOf = (url: URL): number => Number(url.port || (url.protocol === "https:" ? 443 : 80));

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

async function addressesOf(url: URL, { resolve = resolveWithSystem, signal }: Route): Promise<string[]> {
  const name = bareHostname(url);
  return isIP(name) ? [name] : unlessAborted(resolve(name), signal);
}

async function dialAny(addresses: string[], port: number, { dial = dialTcp, signal }: Route): Promise<Socket> {
  let failure: unknown = new Error("the name has no address");
  // IPv4 goes first: a broken IPv6 route usually hangs, while a missing IPv4 route fails at once.
  for (const [index, address] of addresses.toSorted((a, b) => isIP(a) - isIP(b)).entries()) {
    signal.throwIfAborted();
    // Node 20 holds AbortSignal.timeout weakly inside AbortSignal.any, so a collection would cancel the move.
    const patience = new AbortController();
    const giveUp = () => patience.abort();
    const timer = index < addresses.length - 1 ? setTimeout(giveUp, ATTEMPT_MS) : undefined;
    signal.addEventListener("abort", giveUp);
    try {
      return await unlessAborted(dial(address, port, patience.signal), patience.signal);
    } catch (error) {
      failure = error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
    }
  }
  throw failure;
}

async function secured(socket: Socket, url: URL, { ca, network, signal }: Route): Promise<Socket> {
  if (url.protocol !== "https:") return socket;
  const tls = await import("node:tls");
  const host = bareHostname(url);
  const trust = ca ? { ca } : { secureContext: await trusting(network) };
  const options = { socket, host, servername: isIP(host) ? undefined : host, rejectUnauthorized: true, ...trust };
  return ready(tls.connect(options), "secureConnect", signal);
}

/** Resolves once, checks every answer, dials only those, and finishes TLS. No byte of a request is sent here. */
export async function connect(target: URL, route: Route): Promise<Socket> {
  const proxy = proxyFor(target, route.network);
  // Behind a proxy, this machine often cannot resolve outside names at all.
  const addresses = await addressesOf(target, route).catch((error) => (proxy ? [] : Promise.reject(error)));
  if (!route.allowPrivate && !addresses.every(isPublicAddress)) {
    throw new VyreError(
      "denied",
      `${target.host} resolves to a private address. If it is a service of your own, map it: vyre hosts map ${target.host} <origin>`,
    );
  }
  if (!proxy) return secured(await dialAny(addresses, portOf(target), route), target, route);
  const toProxy = await secured(await dialAny(await addressesOf(proxy, route), portOf(proxy), route), proxy, route);
  return secured(await tunnel(toProxy, proxy, `${target.hostname}:${portOf(target)}`, route.signal), target, route);
}
