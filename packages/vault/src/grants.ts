import { toFailure, VyreError } from "@vyre/contract";
import { type Grant, renew } from "@vyre/oauth";
import type { Send } from "@vyre/outbound";
import { shellWord } from "./credential.js";
import type { Entry } from "./entries.js";

/** `ended` is why the vendor would not renew it. */
type Kept = Grant & { ended?: string };

/** The vault's rows, as far as grants need them. */
interface Rows {
  find(owner: string, id: string): Entry | undefined;
  reveal(entry: Entry): string;
  replace(entry: Entry, secret: string): void;
}

const nameOf = ({ owner, id }: Entry): string => `${owner}/${id}`;

/** The sign-ins in a vault: entries whose auth is `oauth`, and whose secret is a grant. */
export function createGrants(rows: Rows, now: () => number) {
  const renewing = new Map<string, Promise<void>>();
  /** By the access token that each follows. One stays here only if the vault was locked while it was fetched. */
  const unsaved = new Map<string, Kept>();

  /** The grant as it is now, which may be newer than `entry`. */
  function read(entry: Entry): Grant {
    const row = rows.find(entry.owner, entry.id);
    if (row?.auth !== "oauth") throw new VyreError("not_found", `${nameOf(entry)} was changed meanwhile. Try again`);
    let grant: Kept = JSON.parse(rows.reveal(row));
    if (grant.format !== 1) throw new VyreError("newer_format", `a newer Vyre signed ${nameOf(row)} in. Update Vyre`);
    const newer = unsaved.get(grant.accessToken);
    if (newer) {
      rows.replace(row, JSON.stringify(newer));
      unsaved.delete(grant.accessToken);
      grant = newer;
    }
    if (grant.ended === undefined) return grant;
    const command = `vyre vault login ${nameOf(row)} --client-id ${shellWord(grant.clientId)}${grant.clientSecret ? " --client-secret" : ""}`;
    throw new VyreError(
      "signed_out",
      `${nameOf(row)} is signed out (${grant.ended}). The person signs in again with: ${command}`,
    );
  }

  async function replace(entry: Entry, stale: Grant, send: Send): Promise<void> {
    const next = await renew(stale, send, now).catch((thrown: unknown) => {
      const { code, message } = toFailure(thrown);
      if (code === "signed_out") return { ...stale, ended: message };
      throw new VyreError(
        code,
        `the sign-in of ${nameOf(entry)} could not be renewed, so nothing was sent: ${message}`,
      );
    });
    // It goes to disk here, before any request can use it.
    unsaved.set(stale.accessToken, next);
    read(entry);
  }

  /** A refresh token may work only once, so all who hold the same stale token share one renewal. */
  async function renewed(entry: Entry, staleToken: string, send: Send): Promise<void> {
    const grant = read(entry);
    if (grant.accessToken !== staleToken) return;
    const work = renewing.get(staleToken) ?? replace(entry, grant, send).finally(() => renewing.delete(staleToken));
    renewing.set(staleToken, work);
    await work;
  }

  /** The access token, renewed first if it is about to expire. With `regardless`, that proves the grant still stands. */
  async function token(entry: Entry, send: Send, regardless = false): Promise<string> {
    const { accessToken, refreshToken, renewAt = Number.POSITIVE_INFINITY } = read(entry);
    const isDue = renewAt <= now();
    if (refreshToken && (isDue || regardless)) {
      await renewed(entry, accessToken, send).catch((error: unknown) => (isDue ? Promise.reject(error) : undefined));
    }
    return read(entry).accessToken;
  }

  return { read, renewed, token };
}
