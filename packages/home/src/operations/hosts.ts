import { checkHostPattern, checkMapping } from "@vyre/egress";
import * as Type from "typebox";
import type { Core } from "../core.js";
import type { Presence } from "../presence/presence.js";
import { NAME, NOTHING, shape, TEXT } from "./fields.js";
import { notFound } from "./lookup.js";
import { harmless, operation, reading } from "./operation.js";

/** Sending what is meant for one host to another origin, or through a proxy. */
export const hostOperations = (
  { records, network }: Pick<Core, "records" | "network">,
  presence: Pick<Presence, "isEnforced">,
) => ({
  /** What the person's shell says of proxies. With a passkey it can only take one away: any program can say this. */
  "network.seen": harmless(shape({ env: Type.Record(Type.String(), TEXT) }), ({ env }) => {
    if (!presence.isEnforced() || Object.keys(env).length === 0) network.learn(env);
    return {};
  }),
  "hosts.map": operation({
    input: shape({ host: NAME, origin: NAME }),
    run({ host, origin }) {
      const mapping = checkMapping(host, origin);
      records.hosts.set(mapping.host, mapping.origin);
      return mapping;
    },
  }),
  "hosts.list": reading(NOTHING, () => ({ hosts: records.hosts.list().map(([host, origin]) => ({ host, origin })) })),
  "hosts.unmap": operation({
    input: shape({ host: NAME }),
    run({ host }) {
      if (!records.hosts.remove(checkHostPattern(host))) throw notFound("mapping for", host);
      return { removed: host };
    },
  }),
});
