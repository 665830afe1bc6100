import { VyreError } from "@vyre/contract";
import { REDACTED } from "./scrub/text.js";

const MIN_LENGTH = 8;
const MAX_LENGTH = 8192;
/** A user name this long, and not an email address, is an API key. */
const KEY_AS_USER = /^[^@]{16,}$/;

/** The pieces of a secret that would give it away on their own. */
function piecesOf(secret: string, auth: string): string[] {
  if (auth === "basic") {
    const colon = secret.indexOf(":");
    const [user, password] = [secret.slice(0, colon), secret.slice(colon + 1)];
    return password === "" || KEY_AS_USER.test(user) ? [user, password] : [password];
  }
  if (auth === "header:cookie") return secret.split(";").map((pair) => pair.slice(pair.indexOf("=") + 1));
  // A header's value may be a scheme and then the key, as in "Token abc123".
  return auth.startsWith("header:") ? [secret.slice(secret.indexOf(" ") + 1)] : [];
}

/** Everything to scrub for one credential. */
export function sensitiveParts(secret: string, auth: string): string[] {
  return [secret, ...piecesOf(secret, auth).filter((piece) => piece.length >= MIN_LENGTH)];
}

/** Returns the secret without the white space that pasting and piping put around it. */
export function checkSecret(given: unknown, auth: string): string {
  const refusal = (why: string) => new VyreError("bad_input", `the secret ${why}`);
  const secret = typeof given === "string" ? given.trim() : "";
  if (secret === "") throw refusal("is empty. Give the key itself");
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(secret)) {
    throw refusal("holds a line break or a control character. Give only the key, on one line");
  }
  if (secret.length < MIN_LENGTH || REDACTED.includes(secret)) {
    throw refusal(`is too short to scrub safely from answers. Use one of at least ${MIN_LENGTH} characters`);
  }
  if (secret.length > MAX_LENGTH) throw refusal(`is over the limit of ${MAX_LENGTH} characters. Give only the key`);
  if (auth === "basic" && !secret.includes(":")) throw refusal("for basic auth must be user:password, or key: alone");
  if (auth === "basic" && sensitiveParts(secret, auth).length === 1) {
    throw refusal(`has a password too short to scrub safely. Use one of at least ${MIN_LENGTH} characters`);
  }
  if (auth === "bearer" && /^bearer /i.test(secret)) throw refusal('starts with "Bearer". Give only what follows it');
  if (/^(bearer|header:)/.test(auth) && /[^\x20-\x7e]/.test(secret)) {
    throw refusal("holds a character that a header cannot carry, perhaps from pasting. Copy it again");
  }
  return secret;
}
