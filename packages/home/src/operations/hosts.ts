import { checkHostPattern, checkMapping } from "@vyre/egress";
import { NAME, NOTHING, shape } from "./fields.js";
import { notFound } from "./lookup.js";
import { operation } from "./operation.js";

export const hosts = {
  "hosts.map": operation({
    input: shape({ host: NAME, origin: NAME }),
    run({ records }, { host, origin }) {
      const mapping = checkMapping(host, origin);
      records.hosts.set(mapping.host, mapping.origin);
      return mapping;
    },
  }),
  "hosts.list": operation({
    input: NOTHING,
    presence: "reads",
    run: ({ records }) => ({ hosts: records.hosts.list().map(([host, origin]) => ({ host, origin })) }),
  }),
  "hosts.unmap": operation({
    input: shape({ host: NAME }),
    run({ records }, { host }) {
      if (!records.hosts.remove(checkHostPattern(host))) throw notFound("mapping for", host, "hosts list");
      return { removed: host };
    },
  }),
};
