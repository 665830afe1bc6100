import { createHash, randomBytes } from "node:crypto";
import { toFailure, VyreError, visible } from "@vyre/contract";
import type { Send } from "@vyre/outbound";
import { askForTokens, type Client, type Grant } from "./grant.js";

/** Where a vendor signs people in. */
export interface Provider {
  authorizeUrl: string;
  tokenUrl: string;
  scopes: readonly string[];
  /** More parameters for the sign-in page, such as `access_type: "offline"`. */
  params?: Record<string, string>;
}

/** A sign-in that waits for the person. */
export interface SignIn {
  /** The page that they open. */
  url: string;
  /** What their browser must come back with. */
  state: string;
  /** Trades the query that it came back with for a grant. */
  finish(query: URLSearchParams): Promise<Grant>;
}

/** Starts the authorization code flow, with PKCE. It sends nothing yet. */
export function beginSignIn(
  provider: Provider,
  client: Client & { redirectUri: string },
  send: Send,
  now: () => number = Date.now,
): SignIn {
  const { clientId, clientSecret, redirectUri } = client;
  const [state, verifier] = [randomBytes(24).toString("base64url"), randomBytes(32).toString("base64url")];
  const url = new URL(provider.authorizeUrl);
  // Ours come last, so that no manifest can send the answer elsewhere or ask for more than its card says.
  const params = {
    ...provider.params,
    response_type: "code",
    client_id: clientId,
    redirect_uri: redirectUri,
    scope: provider.scopes.join(" "),
    state,
    code_challenge: createHash("sha256").update(verifier).digest("base64url"),
    code_challenge_method: "S256",
  };
  for (const [name, value] of Object.entries(params)) url.searchParams.set(name, value);
  if (params.scope === "") url.searchParams.delete("scope");

  async function finish(query: URLSearchParams): Promise<Grant> {
    if (query.get("state") !== state)
      throw new VyreError("denied", "that answer belongs to another sign-in. Start again");
    const code = query.get("code");
    if (!code) {
      const why = query.get("error_description") ?? query.get("error") ?? "it gave no reason";
      throw new VyreError("declined", `${url.host} did not sign you in: ${visible(why.slice(0, 300))}`);
    }
    const endpoint = { tokenUrl: provider.tokenUrl, clientId, clientSecret };
    const fields = { grant_type: "authorization_code", code, redirect_uri: redirectUri, code_verifier: verifier };
    try {
      return await askForTokens(endpoint, fields, send, now);
    } catch (error) {
      // Every server should take the client's secret as Basic, but some take it only in the form.
      if (!clientSecret || toFailure(error).code === "unreachable") throw error;
      return askForTokens({ ...endpoint, secretInForm: true }, fields, send, now).catch(() => Promise.reject(error));
    }
  }
  return { url: url.href, state, finish };
}
