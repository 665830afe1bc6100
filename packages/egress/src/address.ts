import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/** Azure serves each machine's own configuration here, outside every reserved range. */
const AZURE_PLATFORM = "168.63.129.16";

function isPublicV4(address: ipaddr.IPv4): boolean {
  return address.range() === "unicast" && address.toString() !== AZURE_PLATFORM;
}

function isPublicV6(address: ipaddr.IPv6): boolean {
  // An IPv6-only network reaches IPv4 hosts through this prefix, so the address inside it decides.
  if (address.match(ipaddr.IPv6.parseCIDR("64:ff9b::/96"))) {
    return isPublicV4(new ipaddr.IPv4(address.toByteArray().slice(12)));
  }
  return address.match(ipaddr.IPv6.parseCIDR("2000::/3")) && address.range() === "unicast";
}

/** Whether text is an IP address on the public internet. Anything reserved, ambiguous or malformed is not. */
export function isPublicAddress(address: string): boolean {
  if (address.includes("%")) return false;
  const family = isIP(address);
  if (family === 4) return isPublicV4(ipaddr.IPv4.parse(address));
  return family === 6 && ipaddr.IPv6.isValid(address) && isPublicV6(ipaddr.IPv6.parse(address));
}

/** A URL's host name as a resolver or a socket wants it: an IPv6 address loses its brackets. */
export function bareHostname(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "");
}
