import { VyreError } from "@vyre/contract";
import { covers, sensitiveParts } from "@vyre/outbound";
import type { Binding } from "./entries.js";

const MIN_LENGTH = 8;
const MAX_LENGTH = 8192;
/** A user name this long, and not an email address, is an API key. */
const KEY_AS_USER = /^[^@:]{16,}:/;
const SHORT_PASSWORD = /^[^:]*:.{1,7}$/;

const refusal = (why: string) => new VyreError("bad_input", `the secret ${why}`);

/** A webhook's whole URL becomes its path, whose first slash tells it from a key that is only a part of one. */
function pathOf(url: URL, hosts: string[]): string {
  if (!covers(hosts, url))
    throw refusal(`is a URL on ${url.host}, which is not one of its hosts. Check it, or add that host`);
  if (url.search) throw refusal("is a URL with a query, which a key in the path cannot hold. Give only the key");
  return url.pathname;
}

/** People paste a key as the vendor's page shows it: in quotes, after its scheme, or as a whole header. */
function unwrapped(pasted: string, { auth, hosts }: Pick<Binding, "auth" | "hosts">): string {
  const text = pasted.trim().replace(/^(["'])(.*)\1$/, "$2");
  if (auth === "path" && /^https:\/\//i.test(text) && URL.canParse(text))
    return pathOf(new URL(text), hosts.split(" "));
  const header = auth.startsWith("header:")
    ? auth.slice(7)
    : /^(bearer|basic|auto)$/.test(auth)
      ? "authorization"
      : undefined;
  const value = header && text.toLowerCase().startsWith(`${header}:`) ? text.slice(header.length + 1).trim() : text;
  if (auth === "basic" && /^basic +[\w+/]+=*$/i.test(value))
    return Buffer.from(value.slice(6).trim(), "base64").toString();
  return auth === "bearer" || auth === "auto" ? value.replace(/^bearer +/i, "") : value;
}

/** Returns the secret without what pasting and piping put around it. */
export function checkSecret(given: unknown, binding: Pick<Binding, "auth" | "hosts">): string {
  const { auth } = binding;
  const secret = typeof given === "string" ? unwrapped(given, binding) : "";
  if (secret === "") throw refusal("is empty. Give the key itself");
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(secret)) {
    throw refusal("holds a line break or a control character. Give only the key, on one line");
  }
  if (secret.length < MIN_LENGTH || "[redacted]".includes(secret)) {
    throw refusal(`is too short to scrub safely from answers. Use one of at least ${MIN_LENGTH} characters`);
  }
  if (secret.length > MAX_LENGTH) throw refusal(`is over the limit of ${MAX_LENGTH} characters. Give only the key`);
  if (auth === "basic" && !secret.includes(":")) throw refusal("for basic auth must be user:password, or key: alone");
  if (
    auth === "basic" &&
    (sensitiveParts(secret, auth).length === 1 || (SHORT_PASSWORD.test(secret) && !KEY_AS_USER.test(secret)))
  ) {
    throw refusal(`has a password too short to scrub safely. Use one of at least ${MIN_LENGTH} characters`);
  }
  if (/^(bearer|auto|header:)/.test(auth) && /[^\x20-\x7e]/.test(secret)) {
    throw refusal("holds a character that a header cannot carry, perhaps from pasting. Copy it again");
  }
  return secret;
}
