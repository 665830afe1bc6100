import type { ModuleContext } from "@vyre/contract";
import { failure } from "./failure.js";

const BODYLESS = new Set([204, 205, 304]);
/** They describe the bytes that were on the wire, and the body here is already unpacked. */
const WIRE_HEADERS = new Set(["content-encoding", "content-length", "transfer-encoding"]);

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
    work.then(resolve, reject);
  });
}

/** Vyre's door, and the same list of hosts as `needs.network`. */
export interface Network {
  hosts: string[];
  fetch: ModuleContext["fetch"];
}

/**
 * Refuses what did not carry over, in codes of its own. The host would refuse it too, but as a fault of the module,
 * and one tool on a keyed data source must not keep the rest from being added.
 */
export function declaredReads(network?: Network): ModuleContext["fetch"] {
  return async (url, init) => {
    const { host, protocol } = new URL(typeof url === "string" ? url : url.href);
    if (!/^(GET|HEAD)$/.test(init?.method ?? "GET")) {
      throw failure("read_only", `an imported module only reads, so it cannot ${init?.method} to ${host}`);
    }
    const covers = (entry: string) => entry === host || (entry.startsWith("*.") && host.endsWith(entry.slice(1)));
    if (protocol === "https:" && network?.hosts.some(covers)) return network.fetch(url, init);
    const fix = "Declare it under dataSources, with https and no auth, and import the package again";
    throw failure("undeclared_source", `${protocol}//${host} is not a data source that this module may read. ${fix}`);
  };
}

/** The web's fetch, over Vyre's door. The host decides what passes; `onRefused` hears of what did not. */
export function webFetch(door: ModuleContext["fetch"], onRefused: (error: unknown) => void = () => {}): typeof fetch {
  return async (input, init) => {
    const { url, method, headers, signal } = new Request(input, init);
    signal.throwIfAborted();
    const asked = door(url, { method: method as "GET", headers: Object.fromEntries(headers) });
    asked.catch(onRefused);
    const answer = await unlessAborted(asked, signal);
    const body = method === "HEAD" || BODYLESS.has(answer.status) ? null : new Uint8Array(await answer.bytes());
    const response = new Response(body, {
      status: answer.status,
      headers: Object.entries(answer.headers).filter(([name]) => !WIRE_HEADERS.has(name)),
    });
    return Object.defineProperty(response, "url", { value: url });
  };
}
