import { VyreError } from "@vyre/contract";
import { changed } from "@vyre/egress";
import { type Auth, attach, basicToken, carries, sensitiveParts, swap, unswap } from "./auth.js";
import { covers } from "./declared.js";
import type { Stage } from "./pipeline.js";
import { scrub } from "./scrub/scrub.js";

/** A credential, as the way out needs it. */
export interface Key {
  placeholder: string;
  auth: Auth;
  /** It goes with the request even where no placeholder asks for it. */
  always?: boolean;
  /** `host`, `host:port` or `*.domain`. */
  hosts: readonly string[];
  /** Gives the secret, or throws why it cannot, as when the vault is locked. */
  open(): string;
}

type Opened = Pick<Key, "placeholder" | "auth" | "always"> & { secret: string };

/** A key that this request does not use is opened only to be scrubbed, so it may fail. */
function opened(key: Key, request: Request): Opened[] {
  const { placeholder, auth, always } = key;
  try {
    return [{ placeholder, auth, always, secret: key.open() }];
  } catch (error) {
    if (always || carries(request, auth, placeholder)) throw error;
    return [];
  }
}

const withSecrets =
  (keys: Opened[]): Stage =>
  async (request, next) => {
    const head = { url: new URL(request.url), headers: new Headers(request.headers) };
    for (const { auth, placeholder, secret, always } of keys) {
      const isSwapped = swap(head, auth, placeholder, secret);
      if (!always || isSwapped) continue;
      if (auth === "path") {
        throw new VyreError(
          "bad_input",
          "this key goes in the URL's path. Put ctx.vault.placeholder(id) where it belongs",
        );
      }
      attach(head, auth, secret);
    }
    const response = await next(changed(request, head));
    const links = ["location", "link"].filter((name) => response.headers.has(name));
    if (links.length === 0) return response;
    const headers = new Headers(response.headers);
    for (const name of links) {
      for (const key of keys) headers.set(name, unswap(headers.get(name) ?? "", key.placeholder, key.secret));
    }
    const isSame = links.every((name) => headers.get(name) === response.headers.get(name));
    return isSame ? response : new Response(response.body, { status: response.status, headers });
  };

/** On a key's own hosts, swaps its placeholder for the secret, and scrubs the secret from whatever comes back. */
export const withKeys =
  (keys: readonly Key[]): Stage =>
  (request, next) => {
    const url = new URL(request.url);
    const here = keys.filter((key) => covers(key.hosts, url)).flatMap((key) => opened(key, request));
    if (here.length === 0) return next(request);
    if (request.headers.has("range")) {
      const why = "a secret cannot be scrubbed from an answer that comes in pieces";
      throw new VyreError("bad_input", `the header "range" may not be set for ${url.host}: ${why}. Remove it`);
    }
    const secrets = here.flatMap(({ secret, auth, placeholder }) => [
      ...sensitiveParts(secret, auth),
      ...basicToken(request, auth, placeholder, secret),
    ]);
    return scrub(secrets)(request, (same) => withSecrets(here)(same, next));
  };
