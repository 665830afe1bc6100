import { createHash, timingSafeEqual } from "node:crypto";
import { errorFrame } from "../frames.js";

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/;

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** A JSON-RPC error as an HTTP answer. */
export function refusal(status: number, code: number, message: string, headers?: Record<string, string>): Response {
  return new Response(errorFrame(undefined, code, message), {
    status,
    headers: { "content-type": "application/json", ...headers },
  });
}

/** The refusal for a request that a web page or a stranger could have made. The SDK checks none of this. */
export function guard(request: Request, token: string | undefined): Response | undefined {
  const host = (request.headers.get("host") ?? new URL(request.url).host).toLowerCase();
  if (!LOOPBACK.test(host))
    return refusal(403, -32000, "denied: the Host header is not a loopback name. Connect to 127.0.0.1");

  // Another port on loopback is another program's page.
  const origin = request.headers.get("origin");
  if (origin !== null && origin.toLowerCase() !== `http://${host}`) {
    return refusal(
      403,
      -32000,
      "denied: pages of another origin may not call this endpoint. Connect from an MCP client",
    );
  }

  const given = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  // Digests have one length, so the comparison tells nothing of the token's either.
  if (token && given && timingSafeEqual(digest(given), digest(token))) return undefined;
  return refusal(401, -32000, "denied: the bearer token is missing or wrong. Get it with: vyre mcp url", {
    "www-authenticate": 'Bearer realm="vyre"',
  });
}
