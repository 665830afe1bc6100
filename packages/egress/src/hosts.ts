import { isIP } from "node:net";
import { VyreError, visible } from "@vyre/contract";
import { bareHostname } from "./address.js";
import { checkUrl } from "./url.js";

/** A host whose requests the person sends somewhere else. */
export interface Mapping {
  /** `host` or `host:port`, as a URL's `host` spells it. */
  host: string;
  /** Such as `http://127.0.0.1:8080`. */
  origin: string;
}

const PLAIN_NAME = /^[\w.-]+$/;
const HOST_AND_PORT = /^(\[[\da-f:.]+\]|[^\s/\\?#@:*%]+)(:\d+)?$/i;

function parsePattern(pattern: string): { wildcard: boolean; base: URL } | undefined {
  const wildcard = pattern.startsWith("*.");
  const rest = wildcard ? pattern.slice(2) : pattern;
  const base = HOST_AND_PORT.test(rest) && URL.parse(`https://${rest}`);
  if (!base || !/^(\[.*\]|[\w.-]+)$/.test(base.hostname)) return undefined;
  return wildcard && isIP(bareHostname(base)) ? undefined : { wildcard, base };
}

const withoutFinalDot = (url: URL): string => url.hostname.replace(/\.$/, "");

/**
 * Whether `host`, `host:port` or `*.domain` covers a URL. No port means 443. A wildcard covers names at any depth
 * below the domain, and not the domain itself. A malformed pattern or URL matches nothing.
 */
export function hostMatches(pattern: string, url: URL | string): boolean {
  const target = typeof url === "string" ? URL.parse(url) : url;
  if (target?.protocol !== "https:") return false;
  if (pattern === target.host && PLAIN_NAME.test(pattern)) return true;
  const parsed = parsePattern(pattern);
  if (target.port !== parsed?.base.port) return false;
  const [name, base] = [withoutFinalDot(target), withoutFinalDot(parsed.base)];
  return parsed.wildcard ? name.endsWith(`.${base}`) : name === base;
}

/**
 * Checks a host pattern that a person typed, and returns its one spelling: lower case, punycode, no `:443`.
 *
 * @throws `bad_input` when it is malformed or covers a whole top-level domain, `denied` when it is private.
 */
export function checkHostPattern(pattern: unknown): string {
  const parsed = typeof pattern === "string" ? parsePattern(pattern) : undefined;
  if (!parsed) {
    throw new VyreError(
      "bad_input",
      `"${visible(String(pattern))}" is not a host. Write host, host:port or *.domain, with no https:// and no path`,
    );
  }
  const { host, hostname } = checkUrl(parsed.base);
  if (!parsed.wildcard) return host;
  if (hostname.includes(".")) return `*.${host}`;
  throw new VyreError("bad_input", `*.${host} covers a whole top-level domain. Name a domain: *.juniper.example`);
}

/** The one spelling of the origin that `host` is mapped to. It may be private and may be plain http. */
export function checkOrigin(host: string, origin: unknown): string {
  const to = typeof origin === "string" && URL.parse(origin);
  if (to && /^https?:$/.test(to.protocol) && to.href === `${to.origin}/`) return to.origin;
  throw new VyreError(
    "bad_input",
    `the origin for ${host} must be http or https, a host and a port, and nothing more, such as http://127.0.0.1:8080`,
  );
}

/**
 * Checks and normalises a mapping before it is stored. The origin may be private and may be plain http.
 *
 * @throws `bad_input`, or `denied` when the host is one that no URL may name.
 */
export function checkMapping(host: unknown, origin: unknown): Mapping {
  const from = checkHostPattern(host);
  if (from.startsWith("*.")) throw new VyreError("bad_input", `${from} is a wildcard. Map one host at a time`);
  return { host: from, origin: checkOrigin(from, origin) };
}
