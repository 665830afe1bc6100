import { carries, covers, type Key, placeholderOf, type Stage, withKeys } from "@vyre/outbound";
import { describe } from "./credential.js";
import type { Entry } from "./entries.js";
import type { createGrants } from "./grants.js";
import type { KeyUse } from "./types.js";

/** The stage for one module's entries, as they are when the request's turn has come. */
export const attachEntries =
  (
    entries: readonly Entry[],
    { items, always, send }: KeyUse,
    reveal: (entry: Entry) => string,
    grants: ReturnType<typeof createGrants>,
  ): Stage =>
  async (request, next) => {
    const keys = [...(items ?? entries.map(({ id }) => [id, id] as const))].flatMap(([id, item]) => {
      const entry = entries.find((stored) => stored.id === item);
      if (!entry) return [];
      const { hosts, auth } = describe(entry);
      const open = () => (auth === "oauth" ? grants.read(entry).accessToken : reveal(entry));
      return {
        entry,
        hosts,
        open,
        auth: auth === "oauth" ? "bearer" : auth,
        placeholder: placeholderOf(id),
        always: id === always,
      } satisfies Key & { entry: Entry };
    });
    const signedIn = keys.find(
      (key) =>
        key.entry.auth === "oauth" &&
        covers(key.hosts, request.url) &&
        (key.always || carries(request, key.auth, key.placeholder)),
    );
    if (!signedIn || !send) return withKeys(keys)(request, next);

    const token = await grants.token(signedIn.entry, send);
    const response = await withKeys(keys)(request, next);
    if (response.status !== 401) return response;
    // A 401 says that the vendor did nothing, so even a write may go again.
    await response.body?.cancel();
    await grants.renewed(signedIn.entry, token, send);
    return withKeys(keys)(request, next);
  };
