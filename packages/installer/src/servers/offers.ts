import { isDeepStrictEqual } from "node:util";
import type { Offer } from "@vyre/mcp-driver";
import type { Ledger } from "../home/ledger.js";
import type { Offers } from "../home/releases.js";
import type { ServerOffers } from "../installer-type.js";

/** A server chooses what it asks for, so only the latest are kept. */
const MOST_HOSTS = 20;

function including(offers: Offers, offer: Offer): Offers {
  if ("tools" in offer) return { hosts: offers.hosts, ...(offer.tools && { tools: offer.tools }) };
  const known = offers.hosts.find(({ host }) => host === offer.host);
  const merged = { host: offer.host, keys: [...new Set([...(known?.keys ?? []), ...offer.keys])] };
  const hosts = known ? offers.hosts.map((each) => (each === known ? merged : each)) : [...offers.hosts, merged];
  return { ...offers, hosts: hosts.slice(-MOST_HOSTS) };
}

/** Keeps what a running server asked for with its record, until the person accepts it. */
export function noteOffer({ releases, onError }: Ledger, hash: string, offer: Offer): void {
  const release = releases.get(hash);
  const before = release?.offers ?? { hosts: [] };
  const offers = including(before, offer);
  try {
    if (release && !isDeepStrictEqual(offers, before)) releases.put(hash, { ...release, offers });
  } catch (error) {
    onError?.(error);
  }
}

/** What one server waits for the person to accept. */
export function offersOf({ lock, releases }: Ledger, module: string): ServerOffers {
  const { server, offers } = releases.get(lock.modules.get(module)?.hash ?? "") ?? {};
  const [recorded = [], live = recorded] = [server?.tools, offers?.tools];
  const named = (tools: typeof recorded, name: string) => tools.find((tool) => tool.name === name);
  const names = new Set([...recorded, ...live].map(({ name }) => name));
  const tools = [...names].filter((name) => !isDeepStrictEqual(named(recorded, name), named(live, name)));
  return { module, hosts: offers?.hosts ?? [], tools };
}
