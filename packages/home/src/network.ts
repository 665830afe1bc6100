import { isDeepStrictEqual } from "node:util";
import { type Network, networkOf } from "@vyre/egress";
import type { Vault } from "@vyre/vault";
import type { Shelf } from "./records.js";

/** The person's proxy and certificate authorities, which outlive the process that knew them. */
export interface KnownNetwork {
  current(): Network;
  /** Takes what an environment says, in place of what was known. */
  learn(env: Record<string, string | undefined>): void;
}

const [KEY, PROXY_LOGIN] = ["network", "proxy"];
const withoutLogin = (proxy: string): string => proxy.replace(/^(\w+:\/\/)?.*@/, "$1");

/** An agent's client often starts the daemon with a bare environment, so the home remembers the person's. */
export function openNetwork(shelf: Shelf<Network>, { own }: Pick<Vault, "own">): KnownNetwork {
  let learned: Network | undefined;

  function remembered(): Network {
    const stored = shelf.get(KEY) ?? {};
    try {
      return stored.proxy ? { ...stored, proxy: own.read(PROXY_LOGIN) ?? stored.proxy } : stored;
    } catch {
      // With the vault locked, the proxy is tried without its password.
      return stored;
    }
  }

  return {
    current: () => learned ?? remembered(),
    learn(env) {
      learned = networkOf(env);
      if (isDeepStrictEqual(learned, remembered())) return;
      const { proxy } = learned;
      shelf.set(KEY, { ...learned, ...(proxy && { proxy: withoutLogin(proxy) }) });
      own.remove(PROXY_LOGIN);
      try {
        if (proxy?.includes("@")) own.set(PROXY_LOGIN, proxy);
      } catch {
        // A locked vault cannot keep the password. This process still knows it.
      }
    },
  };
}
