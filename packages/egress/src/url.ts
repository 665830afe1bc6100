import { isIP } from "node:net";
import { VyreError, visible } from "@vyre/contract";
import { bareHostname, isPublicAddress } from "./address.js";

const MAX_URL_LENGTH = 16_384;

/**
 * Parses a URL and checks all that can be known without DNS. The fragment and a host's final dot are dropped.
 * A refusal names the host at most, because the rest of a URL can hold a secret.
 *
 * @throws `bad_input` when it is not an absolute URL, then `denied` when it is not https or is plainly private.
 */
export function checkUrl(input: unknown): URL {
  const text = input instanceof URL ? input.href : input;
  const url = typeof text === "string" && URL.parse(text);
  if (!url) {
    throw new VyreError("bad_input", "the URL is not valid. Give a whole one, such as https://api.juniper.example/v1");
  }
  if (text.length > MAX_URL_LENGTH) {
    throw new VyreError("limit", `the URL is over the limit of ${MAX_URL_LENGTH} characters. Shorten it`);
  }
  if (url.username || url.password) {
    throw new VyreError("bad_input", "the URL holds a user name or password. Keep credentials in the vault");
  }
  if (url.protocol !== "https:") {
    throw new VyreError(
      "denied",
      `only https is allowed, and this URL starts with ${visible(url.protocol)} Use https:`,
    );
  }
  if (text.includes("#")) url.hash = "";
  if (url.hostname.endsWith(".")) url.hostname = url.hostname.slice(0, -1);
  const name = bareHostname(url);
  if (/^\.|\.\.|\.$|^$/.test(name)) {
    throw new VyreError("bad_input", `${visible(url.host)} is not a host name. Remove the extra dot`);
  }
  if (isIP(name) ? !isPublicAddress(name) : /(^|\.)localhost$/.test(name)) {
    throw new VyreError(
      "denied",
      `${url.host} is a private address. For a service of your own, use a host name and map it: vyre hosts map <host> <origin>`,
    );
  }
  return url;
}
