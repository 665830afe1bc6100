import { VyreError } from "@vyre/contract";
import type { Installer } from "@vyre/installer";
import type { Vault } from "@vyre/vault";
import * as Type from "typebox";
import { isUnwalled, tokenId } from "../connections.js";
import type { Core } from "../core.js";
import { nodeVendor } from "../node-vendor.js";
import { setWithSecret } from "../own-secrets.js";
import type { Records, StoredConnection } from "../records.js";
import { FLAG, NAME, NOTHING, shape, TEXT } from "./fields.js";
import { notFound } from "./lookup.js";
import { operation, reading } from "./operation.js";

/** A URL's query and a variable's value may be secrets, so neither is shown. */
function targetOf(vendor: StoredConnection["vendor"]): string {
  if ("url" in vendor) return vendor.url.replace(/\?.*/s, "");
  return "node" in vendor ? vendor.typed : [vendor.command, ...(vendor.args ?? [])].join(" ");
}

function shown(vault: Vault, modules: Installer, provider: string, { vendor, reads }: StoredConnection) {
  const wants = ({ provider: wanted }: { provider: string }): boolean => wanted === provider;
  return {
    provider,
    transport: "url" in vendor ? ("http" as const) : ("stdio" as const),
    target: targetOf(vendor),
    /** It is a program with no wall. */
    trusted: isUnwalled({ vendor }),
    hosts: "node" in vendor ? vendor.node.hosts : [],
    folders: "node" in vendor ? vendor.node.folders : [],
    hasToken: vault.own.list().includes(tokenId(provider)),
    reads,
    usedBy: modules.all().flatMap(({ manifest }) => (manifest.needs?.connections?.some(wants) ? manifest.name : [])),
  };
}

function stored(records: Records, provider: string): StoredConnection {
  const connection = records.connections.get(provider);
  if (!connection) throw notFound("connection to", provider);
  return connection;
}

/** The person's connections to vendors' servers. */
export const connectionOperations = ({
  home,
  wall,
  state,
  records,
  vault,
  modules,
  connections,
}: Pick<Core, "home" | "wall" | "state" | "records" | "vault" | "modules" | "connections">) => ({
  /** Adds or replaces one, by `url` or by `command`, which is walled unless `trusted`. `reads` names the tools that the person marks as reads. */
  "connections.add": operation({
    input: shape(
      { provider: NAME },
      {
        url: NAME,
        command: NAME,
        args: Type.Array(TEXT),
        env: Type.Record(TEXT, TEXT),
        cwd: NAME,
        token: TEXT,
        tokenEnv: NAME,
        reads: Type.Array(NAME),
        hosts: Type.Array(NAME),
        folders: Type.Array(NAME),
        trusted: FLAG,
      },
    ),
    async run({ provider, token, reads = [], url, command, trusted, hosts, folders, ...child }) {
      if (!/^\w[\w.-]{0,63}$/.test(provider)) {
        throw new VyreError(
          "bad_input",
          "a provider's name is letters, digits, dots and dashes, as a module declares it",
        );
      }
      const typed = url && !command ? { url } : command && !url ? { command, ...child } : undefined;
      if (!typed) throw new VyreError("bad_input", "give either --url <url>, or the server's command after --");
      await connections.check(provider, typed, token);
      const isWalled = "command" in typed && !trusted;
      if (!isWalled && (hosts ?? folders))
        throw new VyreError("bad_input", "only a walled Node server is held to hosts and folders. Leave them out");
      const vendor = isWalled
        ? await nodeVendor({ home, wall, modules }, provider, { ...typed, hosts, folders })
        : typed;
      setWithSecret(state, vault, tokenId(provider), token, () => records.connections.set(provider, { vendor, reads }));
      await connections.close(provider);
      await connections.sweep(provider);
      return { connection: shown(vault, modules, provider, { vendor, reads }) };
    },
  }),
  "connections.list": reading(NOTHING, () => ({
    connections: records.connections.list().map((entry) => shown(vault, modules, ...entry)),
  })),
  /** Marks one of the vendor's tools as a read, which then runs without a hold. `read: false` takes the mark back. */
  "connections.mark": operation({
    input: shape({ provider: NAME, tool: NAME }, { read: FLAG }),
    run({ provider, tool, read = true }) {
      const before = stored(records, provider);
      const after = { ...before, reads: [...before.reads.filter((name) => name !== tool), ...(read ? [tool] : [])] };
      records.connections.set(provider, after);
      return { connection: shown(vault, modules, provider, after) };
    },
  }),
  "connections.remove": operation({
    input: shape({ provider: NAME }),
    async run({ provider }) {
      stored(records, provider);
      records.connections.remove(provider);
      vault.own.remove(tokenId(provider));
      await connections.close(provider);
      await connections.sweep(provider);
      return { removed: provider };
    },
  }),
});
