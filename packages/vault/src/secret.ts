import { VyreError } from "@vyre/contract";
import { sensitiveParts } from "@vyre/outbound";

const MIN_LENGTH = 8;
const MAX_LENGTH = 8192;
/** A user name this long, and not an email address, is an API key. */
const KEY_AS_USER = /^[^@:]{16,}:/;
const SHORT_PASSWORD = /^[^:]*:.{1,7}$/;

/** Returns the secret without the white space that pasting and piping put around it. */
export function checkSecret(given: unknown, auth: string): string {
  const refusal = (why: string) => new VyreError("bad_input", `the secret ${why}`);
  const secret = typeof given === "string" ? given.trim() : "";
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
  if (auth === "bearer" && /^bearer /i.test(secret)) throw refusal('starts with "Bearer". Give only what follows it');
  if (/^(bearer|auto|header:)/.test(auth) && /[^\x20-\x7e]/.test(secret)) {
    throw refusal("holds a character that a header cannot carry, perhaps from pasting. Copy it again");
  }
  return secret;
}
