import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { resolve } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import type { SecureContext } from "node:tls";
import ipaddr from "ipaddr.js";
import { bareHostname } from "./address.js";

/** How the person's network is left. */
export interface Network {
  /** The proxy for https, as `HTTPS_PROXY` gives it. */
  proxy?: string;
  /** Hosts that are reached directly, as `NO_PROXY` gives them. */
  noProxy?: string;
  /** A file of certificate authorities that are trusted beside Node's own. */
  caFile?: string;
}

/** Reads `HTTPS_PROXY`, `NO_PROXY` and `NODE_EXTRA_CA_CERTS`. */
export function networkOf(env: Record<string, string | undefined>): Network {
  const [proxy, noProxy] = [env.https_proxy || env.HTTPS_PROXY, env.no_proxy || env.NO_PROXY];
  const caFile = env.NODE_EXTRA_CA_CERTS;
  return { ...(proxy && { proxy }), ...(proxy && noProxy && { noProxy }), ...(caFile && { caFile: resolve(caFile) }) };
}

function isExempt(target: URL, entry: string): boolean {
  const name = bareHostname(target);
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry);
    return ipaddr.isValid(name) && ipaddr.parse(name).kind() === range[0].kind() && ipaddr.parse(name).match(range);
  }
  const domain = entry.replace(/^\*?\./, "");
  const spellings = [name, `${target.hostname}:${target.port || 443}`];
  return entry === "*" || spellings.some((spelling) => `.${spelling}`.endsWith(`.${domain}`));
}

/** The proxy that a connection goes through, if any. This machine itself is never behind one. */
export function proxyFor(target: URL, { proxy, noProxy = "" }: Network): URL | undefined {
  const exempt = ["localhost", "127.0.0.0/8", "::1", ...(noProxy.toLowerCase().match(/[^\s,]+/g) ?? [])];
  if (!proxy || target.protocol !== "https:" || exempt.some((entry) => isExempt(target, entry))) return undefined;
  const address = proxy.includes("://") ? proxy : `http://${proxy}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  // The value is not repeated, since it may hold a password.
  throw new Error("HTTPS_PROXY is not an http or https URL, such as http://proxy.juniper.example:3128");
}

/** Asks a proxy, over a connection to it, for a tunnel to `host:port`. */
export async function tunnel(socket: Socket, proxy: URL, authority: string, signal: AbortSignal): Promise<Socket> {
  const { request } = await import("node:http");
  const login = Buffer.from(percentDecoded(`${proxy.username}:${proxy.password}`)).toString("base64");
  const headers = { host: authority, ...(proxy.username && { "proxy-authorization": `Basic ${login}` }) };
  const asking = request({ method: "CONNECT", path: authority, headers, signal, createConnection: () => socket });
  const [{ statusCode }] = (await once(asking.end(), "connect")) as [IncomingMessage];
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new Error(`the proxy ${proxy.host} answered ${statusCode}`);
}

let trusted: { pem: string; context: SecureContext } | undefined;

/** What TLS trusts, when that is more than Node's own. Parsing every root is slow, so the last one is kept. */
export async function trusting({ caFile }: Network): Promise<SecureContext | undefined> {
  // Node, too, carries on without a file that it cannot read.
  const pem = caFile && (await readFile(caFile, "utf8").catch(() => ""));
  if (!pem) return undefined;
  const { createSecureContext, rootCertificates } = await import("node:tls");
  if (trusted?.pem !== pem) trusted = { pem, context: createSecureContext({ ca: [...rootCertificates, pem] }) };
  return trusted.context;
}
