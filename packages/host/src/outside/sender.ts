import { toFailure, VyreError } from "@vyre/contract";
import { finding } from "@vyre/findings";
import { keyCommand } from "@vyre/manifest";
import { type Auth, carries, covers, placeholderOf, type Stage } from "@vyre/outbound";
import type { Core } from "../core.js";
import { refusal } from "../doors/door.js";
import type { ModuleSource } from "../options.js";
import type { Run } from "../run.js";

/** Whose request this is, and how it was made. */
export interface Sender {
  core: Core;
  source: ModuleSource;
  /** The call during which it was made, if any. */
  run?: Run | undefined;
  /** The id of the credential that `ctx.vault.request` named. Without one, only placeholders are swapped. */
  credential?: string | undefined;
  /** The driver's own stage. */
  first?: Stage | undefined;
  /** A redirect has left the first origin, so the named credential no longer goes along. */
  hasLeftOrigin?: boolean;
  /** No code waits for the answer, so a write that is held is not waited for. */
  isUnattended?: boolean;
  /** `ctx.fetch` reaches the hosts of `needs.network` alone. */
  networkOnly?: boolean;
}

/** Each declared credential's name in the vault, by its id. */
export const itemsOf = ({ manifest }: ModuleSource): Map<string, string> =>
  new Map(manifest.needs?.credentials?.map(({ id, item = id }) => [id, item]));

/** The name in the vault of a credential that the manifest declares. */
export function declaredItem(source: ModuleSource, id: string): string {
  const item = itemsOf(source).get(id);
  if (item === undefined) throw refusal(finding("undeclared-credential", { id }));
  return item;
}

/** The declared credentials, each with what the vault has of it. */
function credentialsOf({ core, source }: Sender) {
  const items = [...itemsOf(source)];
  const all = items.length === 0 ? [] : core.vault.list(source.manifest.name);
  return items.map(([id, item]) => ({ id, item, stored: all.find((entry) => entry.id === item) }));
}

/** The hosts that a request may go to: those of `needs.network`, and those that the person bound a credential to. */
export function hostsOf(sender: Sender): string[] {
  const { source, credential, networkOnly } = sender;
  const keys = networkOnly ? [] : credentialsOf(sender).filter(({ id }) => id === (credential ?? id));
  return [...(source.manifest.needs?.network ?? []), ...keys.flatMap(({ stored }) => stored?.hosts ?? [])];
}

/** The credential, if it can go with this request. One that is missing is asked for as its manifest suggests. */
function checked(sender: Sender, id: string, { url }: Request) {
  const { core, source } = sender;
  const { name, needs } = source.manifest;
  const entry = needs?.credentials?.find((declared) => declared.id === id);
  if (entry?.hosts && !credentialsOf(sender).find((declared) => declared.id === id)?.stored) {
    throw new VyreError(
      "not_found",
      `${name} has no credential "${id}" yet. The person stores it with: ${keyCommand(source.manifest, entry)}`,
    );
  }
  return core.vault.check(name, declaredItem(source, id), url);
}

/** The credentials whose placeholder a request holds. */
function askedFor(sender: Sender, request: Request) {
  return credentialsOf(sender).filter(({ id, stored }) => {
    const places: Auth[] = stored ? [stored.auth === "oauth" ? "bearer" : stored.auth] : ["auto", "path"];
    return places.some((auth) => carries(request, auth, placeholderOf(id)));
  });
}

/**
 * The credentials that go with a request, each with its hosts.
 *
 * @throws what sending would: one is not set or is not for this host, or the vault is locked.
 */
export function keysFor(sender: Sender, request: Request): { id: string; hosts: string[] }[] {
  const { credential, hasLeftOrigin } = sender;
  const named = credential === undefined || hasLeftOrigin ? [] : [credential];
  // On a host that is not its own, a placeholder stays a placeholder.
  const asked = askedFor(sender, request).filter(({ stored }) => !stored || covers(stored.hosts, request.url));
  return [...new Set([...named, ...asked.map(({ id }) => id)])].map((id) => ({
    id,
    hosts: checked(sender, id, request).hosts,
  }));
}

/** The refusal of a host. Where a key was meant for it, it says how the person binds the key there. */
export function undeclaredHost(sender: Sender, request: Request): Error {
  const { credential, networkOnly } = sender;
  const id = credential ?? (networkOnly ? undefined : askedFor(sender, request)[0]?.id);
  try {
    if (id !== undefined) checked(sender, id, request);
  } catch (thrown) {
    const { code, message } = toFailure(thrown);
    return new VyreError(credential === undefined ? "undeclared" : code, message);
  }
  return refusal(finding("undeclared-host", { host: new URL(request.url).host }));
}
