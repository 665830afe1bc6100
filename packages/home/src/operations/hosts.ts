import { checkHostPattern, checkMapping } from "@vyre/egress";
import type { Core } from "../core.js";
import { NAME, NOTHING, shape } from "./fields.js";
import { notFound } from "./lookup.js";
import { operation, reading } from "./operation.js";

/** Sending what is meant for one host to another origin. */
export const hostOperations = ({ records }: Pick<Core, "records">) => ({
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
