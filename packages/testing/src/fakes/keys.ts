import { randomUUID } from "node:crypto";
import type { CredentialEntry, Manifest } from "@vyre/contract";
import { changed, placeholderOf } from "@vyre/outbound";
import type { Vault } from "@vyre/vault";

/** A declared credential, with a made-up secret. */
export type FakeKey = CredentialEntry & { secret: string };

export const fakeKeys = ({ needs }: Manifest): FakeKey[] =>
  (needs?.credentials ?? []).map((entry) => ({ ...entry, secret: randomUUID() }));

/** Binds a key as its manifest suggests, and to any host where that names none. A sign-in is simply a key here. */
export function storeKey(vault: Vault, module: string, { id, item = id, hosts, auth, secret }: FakeKey): void {
  const key = { module, id: item, auth, secret: auth === "basic" ? `${secret}:` : secret };
  if (hosts?.length) vault.set({ ...key, hosts });
  else vault.setForAnyHost(key);
}

/** A request as a fake sees it: with no key, and the placeholder where the path had one. */
export function withoutKeys(request: Request, keys: FakeKey[]): Request {
  const url = new URL(request.url);
  for (const { id, secret } of keys) url.pathname = url.pathname.replaceAll(secret, placeholderOf(id));
  const isClean = (text: string) => keys.every(({ secret }) => !text.includes(secret));
  url.search = url.search.slice(1).split("&").filter(isClean).join("&");
  return changed(request, { url, headers: new Headers([...request.headers].filter(([, value]) => isClean(value))) });
}
