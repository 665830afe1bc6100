import { VyreError } from "@vyre/contract";
import { tokenId } from "../connections.js";
import { setWithSecret } from "../own-secrets.js";
import type { Parts } from "../parts.js";
import type { StoredConnection } from "../records.js";
import { FLAG, listOf, mapOf, NAME, NOTHING, shape, TEXT } from "./fields.js";
import { notFound } from "./lookup.js";
import { operation } from "./operation.js";

/** A URL's query and a variable's value may be secrets, so neither is shown. */
function shown({ vault, modules }: Parts, provider: string, { vendor, reads }: StoredConnection) {
  const wants = ({ provider: wanted }: { provider: string }): boolean => wanted === provider;
  return {
    provider,
    transport: "url" in vendor ? ("http" as const) : ("stdio" as const),
    target: "url" in vendor ? vendor.url.replace(/\?.*/s, "") : [vendor.command, ...(vendor.args ?? [])].join(" "),
    hasToken: vault.own.list().includes(tokenId(provider)),
    reads,
    usedBy: modules.all().flatMap(({ manifest }) => (manifest.needs?.connections?.some(wants) ? manifest.name : [])),
  };
}

function stored({ records }: Parts, provider: string): StoredConnection {
  const connection = records.connections.get(provider);
  if (!connection) throw notFound("connection to", provider, "connections list");
  return connection;
}

export const connections = {
  /** Adds or replaces one, by `url` or by `command`. `reads` names the tools that the person marks as reads. */
  "connections.add": operation({
    input: shape(
      { provider: NAME },
      {
        url: NAME,
        command: NAME,
        args: listOf(TEXT),
        env: mapOf(TEXT),
        cwd: NAME,
        token: TEXT,
        tokenEnv: NAME,
        reads: listOf(NAME),
      },
    ),
    async run(parts, { provider, token, reads = [], url, command, ...child }) {
      if (!/^\w[\w.-]{0,63}$/.test(provider)) {
        throw new VyreError(
          "bad_input",
          "a provider's name is letters, digits, dots and dashes, as a module declares it",
        );
      }
      const vendor = url && !command ? { url } : command && !url ? { command, ...child } : undefined;
      if (!vendor) throw new VyreError("bad_input", "give either --url <url>, or the server's command after --");
      parts.connections.check(provider, vendor, token);
      setWithSecret(parts, tokenId(provider), token, () => parts.records.connections.set(provider, { vendor, reads }));
      await parts.connections.close(provider);
      return { connection: shown(parts, provider, { vendor, reads }) };
    },
  }),
  "connections.list": operation({
    input: NOTHING,
    presence: "reads",
    run: (parts) => ({ connections: parts.records.connections.list().map((entry) => shown(parts, ...entry)) }),
  }),
  /** Marks one of the vendor's tools as a read, which then runs without a hold. `read: false` takes the mark back. */
  "connections.mark": operation({
    input: shape({ provider: NAME, tool: NAME }, { read: FLAG }),
    run(parts, { provider, tool, read = true }) {
      const before = stored(parts, provider);
      const after = { ...before, reads: [...before.reads.filter((name) => name !== tool), ...(read ? [tool] : [])] };
      parts.records.connections.set(provider, after);
      return { connection: shown(parts, provider, after) };
    },
  }),
  "connections.remove": operation({
    input: shape({ provider: NAME }),
    async run(parts, { provider }) {
      stored(parts, provider);
      parts.records.connections.remove(provider);
      parts.vault.own.remove(tokenId(provider));
      await parts.connections.close(provider);
      return { removed: provider };
    },
  }),
};
