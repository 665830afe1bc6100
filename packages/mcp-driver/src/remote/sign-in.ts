import { randomBytes } from "node:crypto";
import {
  type AuthorizationServerMetadata,
  checkResourceAllowed,
  discoverOAuthServerInfo,
  exchangeAuthorization,
  extractWWWAuthenticateParams,
  type OAuthClientInformationMixed,
  OAuthError,
  type OAuthTokens,
  refreshAuthorization,
  registerClient,
  startAuthorization,
} from "@modelcontextprotocol/client";
import { toFailure, VyreError } from "@vyre/contract";
import { changed, pipeline, redactor, type Stage, scrub } from "@vyre/outbound";
import { fetchOver, type Remote } from "./dial.js";

/** What a sign-in leaves. All of it belongs in the vault. */
export interface Grant {
  format: 1;
  /** The server that it is for. It goes nowhere else. */
  url: string;
  issuer: string;
  metadata?: Pick<AuthorizationServerMetadata, "issuer" | "token_endpoint" | "token_endpoint_auth_methods_supported">;
  client: OAuthClientInformationMixed;
  resource?: string;
  accessToken: string;
  refreshToken?: string;
  expiresAt?: number;
}

/** Where one server's grant is kept. */
export interface GrantStore {
  /** @throws when it is out of reach, as in a locked vault. */
  read(): Grant | undefined;
  write(grant: Grant): void;
}

/** A sign-in that waits for the person. */
export interface SignIn<Outcome = Grant> {
  /** The page that they open. */
  authorizeUrl: string;
  /** What their browser must come back with. */
  state: string;
  /** Takes the query with which their browser came back. */
  finish(query: URLSearchParams): Promise<Outcome>;
}

/** A client that the person registered, for a vendor that registers none by itself. */
export interface SignInOptions {
  redirectUri: string;
  clientId?: string | undefined;
  clientSecret?: string | undefined;
  scope?: string | undefined;
}

/** A token is renewed this long before it expires. */
const EARLY_MS = 30_000;

const tokensOf = ({ access_token, refresh_token, expires_in }: OAuthTokens) => ({
  accessToken: access_token,
  refreshToken: refresh_token,
  expiresAt: expires_in ? Date.now() + expires_in * 1000 : undefined,
});

/** What the server says to a stranger, which may name its metadata and the scope that it wants. */
async function challengeOf({ url, headers, send }: Remote) {
  const accept = "application/json, text/event-stream";
  const body = JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" });
  for (const init of [{ method: "POST", body }, {}]) {
    const response = await send(
      new Request(url, { ...init, headers: { ...headers, accept, "content-type": "application/json" } }),
    );
    await response.body?.cancel();
    if (response.status === 401) return extractWWWAuthenticateParams(response);
  }
  return {};
}

async function begin(
  remote: Remote,
  { redirectUri, clientId, clientSecret, scope: chosen }: SignInOptions,
): Promise<SignIn> {
  const { name, url } = remote;
  const fetchFn = fetchOver(remote.send);
  const { resourceMetadataUrl, scope: asked } = await challengeOf(remote);
  const found = await discoverOAuthServerInfo(url, { resourceMetadataUrl, fetchFn });
  const { authorizationServerUrl: issuer, authorizationServerMetadata: metadata, resourceMetadata } = found;
  const resource = resourceMetadata?.resource;
  if (resource && !checkResourceAllowed({ requestedResource: url, configuredResource: resource })) {
    throw new VyreError("denied", `${name} asks for a sign-in to another server, ${resource}. Check its URL`);
  }
  const wanted = chosen ?? asked ?? resourceMetadata?.scopes_supported?.join(" ");
  const offline = wanted && metadata?.scopes_supported?.includes("offline_access") ? ["offline_access"] : [];
  const scope = [...new Set([...(wanted?.split(" ") ?? []), ...offline])].join(" ") || undefined;

  if (!clientId && metadata && !metadata.registration_endpoint) {
    const fix = `Register one there with the redirect ${redirectUri} and give its id, or use a token`;
    throw new VyreError("client_needed", `${name} does not register clients by itself. ${fix}`);
  }
  const clientMetadata = {
    client_name: "Vyre",
    application_type: "native",
    redirect_uris: [redirectUri],
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
    token_endpoint_auth_method:
      metadata?.token_endpoint_auth_methods_supported?.includes("none") === false ? undefined : "none",
  };
  const client = clientId
    ? { client_id: clientId, client_secret: clientSecret }
    : await registerClient(issuer, { metadata, clientMetadata, scope, fetchFn });
  const shared = { metadata, clientInformation: client, resource };
  const state = randomBytes(16).toString("base64url");
  const { authorizationUrl, codeVerifier } = await startAuthorization(issuer, {
    ...shared,
    redirectUrl: redirectUri,
    scope,
    state,
  });
  // The person's browser will be told to open it.
  if (!["https:", new URL(url).protocol].includes(authorizationUrl.protocol)) {
    throw new VyreError("denied", `the sign-in page of ${name} is not on https. Tell its vendor`);
  }

  async function finish(query: URLSearchParams): Promise<Grant> {
    const { code, iss, error, error_description: why = error, state: echoed } = Object.fromEntries(query);
    if (echoed !== state)
      throw new VyreError("denied", `that answer belongs to another sign-in. Sign in to ${name} again`);
    if (!code) throw new VyreError("declined", `${name} did not sign you in: ${why ?? "it gave no reason"}`);
    const tokens = await exchangeAuthorization(issuer, {
      ...shared,
      authorizationCode: code,
      iss,
      codeVerifier,
      redirectUri,
      fetchFn,
    });
    const { token_endpoint = "", token_endpoint_auth_methods_supported } = metadata ?? {};
    const kept = metadata && { issuer: metadata.issuer, token_endpoint, token_endpoint_auth_methods_supported };
    return { format: 1, url, issuer, metadata: kept, client, resource, ...tokensOf(tokens) };
  }
  return { authorizeUrl: authorizationUrl.href, state, finish: (query) => finish(query).catch(cannotSignIn(name)) };
}

const cannotSignIn =
  (name: string) =>
  (error: unknown): never => {
    if (error instanceof VyreError && error.code !== "outcome_unknown") throw error;
    throw new VyreError("failed", `could not sign in to ${name}: ${toFailure(error).message.slice(0, 500)}`);
  };

/** Starts MCP's OAuth sign-in: finds the authorization server, registers a client, and makes the page's address. */
export const beginSignIn = (remote: Remote, options: SignInOptions): Promise<SignIn> =>
  begin(remote, options).catch(cannotSignIn(remote.name));

/**
 * Adds the signed-in person's token to requests for the server's own origin, and scrubs it from the answers. It renews
 * the token when it is about to expire, and once when the server refuses it.
 *
 * @throws `signed_out` when only the person can get a new one. Nothing ran.
 */
export function signedIn({ name, url, send }: Remote, store: GrantStore, howToSignIn: string): Stage {
  const signedOut = (why: string) => new VyreError("signed_out", `${name} ${why}, and nothing ran. ${howToSignIn}`);
  let renewing: Promise<Grant> | undefined;

  async function refresh(grant: Grant): Promise<Grant> {
    const { issuer, client, resource, refreshToken } = grant;
    if (!refreshToken) throw signedOut("no longer takes its sign-in");
    const metadata = grant.metadata as AuthorizationServerMetadata | undefined;
    const options = { metadata, clientInformation: client, refreshToken, resource, fetchFn: fetchOver(send) };
    const tokens = await refreshAuthorization(issuer, options).catch((error: unknown) => {
      if (error instanceof OAuthError && /^(invalid|unauthorized)_/.test(error.code))
        throw signedOut("has ended its sign-in");
      const why = redactor([refreshToken, client.client_secret ?? refreshToken])(toFailure(error).message).slice(
        0,
        500,
      );
      throw new VyreError("unreachable", `the sign-in to ${name} could not be renewed, so nothing was sent: ${why}`);
    });
    const renewed = { ...grant, ...tokensOf(tokens) };
    // The person may have signed out, or in again, meanwhile.
    if (store.read()?.accessToken === grant.accessToken) store.write(renewed);
    return renewed;
  }

  /** A refresh token may work only once, so requests that meet the same stale token share one renewal. */
  async function renew(stale: Grant): Promise<Grant> {
    const stored = store.read();
    if (!stored) throw signedOut("needs a sign-in");
    if (stored.accessToken !== stale.accessToken) return stored;
    renewing ??= refresh(stored).finally(() => {
      renewing = undefined;
    });
    return renewing;
  }

  return async (request, next) => {
    const stored = store.read();
    const grant = stored?.url === url && new URL(request.url).origin === new URL(url).origin ? stored : undefined;
    const attempt = (token?: string) => {
      const headers = new Headers(request.headers);
      if (token) headers.set("authorization", `Bearer ${token}`);
      return pipeline(token ? [scrub([token])] : [], next)(changed(request, { headers }));
    };
    const isStale = grant?.refreshToken && grant.expiresAt && grant.expiresAt - EARLY_MS < Date.now();
    let response = await attempt((isStale ? await renew(grant) : grant)?.accessToken);
    if (response.status === 401 && grant && !isStale) {
      await response.body?.cancel();
      response = await attempt((await renew(grant)).accessToken);
    }
    if (response.status !== 401) return response;
    await response.body?.cancel();
    throw signedOut(grant ? "no longer takes its sign-in" : "needs a sign-in");
  };
}
