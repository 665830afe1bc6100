import { isRecord, toFailure, VyreError, visible } from "@vyre/contract";
import { redactor, type Send } from "@vyre/outbound";

/** An app that the person registered with the vendor. */
export interface Client {
  clientId: string;
  clientSecret?: string | undefined;
}

/** What a sign-in leaves. All of it belongs in a vault. */
export interface Grant extends Client {
  format: 1;
  tokenUrl: string;
  /** The vendor takes the client's secret in the form, and not as Basic. */
  secretInForm?: boolean;
  accessToken: string;
  refreshToken?: string | undefined;
  /** When to renew it, a little before it expires, in milliseconds since the epoch. */
  renewAt?: number | undefined;
}

type Endpoint = Pick<Grant, "tokenUrl" | "clientId" | "clientSecret" | "secretInForm">;

/** RFC 6749's words for a grant or a client that is no longer good, and those of GitHub and Slack. */
const ENDED = /^(invalid_(grant|client|refresh_token)|unauthorized_client|bad_refresh_token|token_revoked)$/;
const EARLY_MS = 60_000;

function tokenRequest(
  { tokenUrl, clientId, clientSecret, secretInForm }: Endpoint,
  fields: Record<string, string>,
): Request {
  const headers = new Headers({ accept: "application/json" });
  const body = new URLSearchParams(fields);
  if (clientSecret && !secretInForm) {
    headers.set(
      "authorization",
      `Basic ${btoa(`${encodeURIComponent(clientId)}:${encodeURIComponent(clientSecret)}`)}`,
    );
  } else {
    body.set("client_id", clientId);
    if (clientSecret) body.set("client_secret", clientSecret);
  }
  return new Request(tokenUrl, { method: "POST", headers, body });
}

/**
 * Asks the token endpoint. It is written out here because client libraries want the server's issuer and metadata,
 * and refuse vendors that stray from the RFC, as those do that answer an error with status 200.
 */
export async function askForTokens(
  endpoint: Endpoint,
  fields: Record<string, string>,
  send: Send,
  now: () => number,
): Promise<Grant> {
  const { host } = new URL(endpoint.tokenUrl);
  const hide = redactor([endpoint.clientSecret ?? "", fields.refresh_token ?? "", fields.code ?? ""]);
  const response = await send(tokenRequest(endpoint, fields)).catch((thrown: unknown) => {
    throw new VyreError("unreachable", `${host} gave no token: ${hide(toFailure(thrown).message)}`);
  });
  const answer: unknown = await response.json().catch(() => undefined);
  const { access_token, refresh_token, expires_in, error, error_description = "" } = isRecord(answer) ? answer : {};
  if (!response.ok || typeof access_token !== "string" || !/^[\x21-\x7e]+$/.test(access_token)) {
    const said = typeof error === "string" ? `${error} ${error_description}`.trim() : `status ${response.status}`;
    const code = ENDED.test(String(error))
      ? "signed_out"
      : response.status >= 500 || response.status === 429
        ? "unreachable"
        : "denied";
    throw new VyreError(code, `${host} gave no token: ${visible(hide(said).slice(0, 300))}`);
  }
  const lifeMs = Number(expires_in) * 1000;
  return {
    ...endpoint,
    format: 1,
    accessToken: access_token,
    refreshToken: typeof refresh_token === "string" ? refresh_token : fields.refresh_token,
    renewAt: lifeMs > 0 ? now() + lifeMs - Math.min(EARLY_MS, lifeMs / 2) : undefined,
  };
}

/**
 * Trades a grant for a new one. Store that before using it: the old refresh token may now be spent.
 *
 * @throws `signed_out` when only the person can get another, and `unreachable` or `denied` otherwise.
 */
export async function renew(grant: Grant, send: Send, now: () => number = Date.now): Promise<Grant> {
  if (!grant.refreshToken) throw new VyreError("signed_out", "its token has run out, and cannot be renewed");
  return askForTokens(grant, { grant_type: "refresh_token", refresh_token: grant.refreshToken }, send, now);
}
