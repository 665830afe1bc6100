/**
 * Where a key goes. For `basic` the secret is `user:password`. With `path` the request says where, by the key's
 * placeholder. `auto` is `Authorization`, and any header or parameter whose name says key, token or auth.
 */
export type Auth = "bearer" | "basic" | "path" | "auto" | `header:${string}` | `query:${string}`;

/** The parts of a request that can carry a key. */
export interface Head {
  url: URL;
  headers: Headers;
}

const SAYS_KEY = /key|token|auth/i;
const MIN_PART_LENGTH = 8;

const base64 = (text: string): string => Buffer.from(text).toString("base64");
const nameIn = (auth: Auth): string => auth.slice(auth.indexOf(":") + 1);
const nameOf = (pair: string): string => [...new URLSearchParams(pair).keys()][0] ?? "";
/** Parameters are kept as they were spelled, which a signed URL depends on. */
const pairsOf = (url: URL): string[] => (url.search ? url.search.slice(1).split("&") : []);
/** A bot's token has a colon, and a webhook's secret has slashes. */
const inPath = (secret: string): string => encodeURI(secret).replace(/[?#]/g, encodeURIComponent);

/** The string that code holds in place of a module's key. It is the same in every home, and is no secret. */
export const placeholderOf = (id: string): string => `vyre_${id.replace(/[^\w-]/g, "-")}_placeholder`;

/** Adds the secret, in place of anything that the request had under the same name. */
export function attach({ url, headers }: Head, auth: Auth, secret: string): void {
  if (auth === "bearer" || auth === "auto") headers.set("authorization", `Bearer ${secret}`);
  else if (auth === "basic") headers.set("authorization", `Basic ${base64(secret)}`);
  else if (auth.startsWith("header:")) headers.set(nameIn(auth), secret);
  else if (auth.startsWith("query:")) {
    const others = pairsOf(url).filter((pair) => nameOf(pair) !== nameIn(auth));
    url.search = [...others, `${encodeURIComponent(nameIn(auth))}=${encodeURIComponent(secret)}`].join("&");
  }
}

function swapInHeader(value: string, auth: Auth, placeholder: string, secret: string): string {
  const login = /^basic /i.test(value) ? Buffer.from(value.slice(6), "base64").toString() : "";
  if (!value.includes(placeholder) && !login.includes(placeholder)) return value;
  if (auth === "basic") return `Basic ${base64(secret)}`;
  // Such a secret is the header's whole value, with its scheme or its cookie's name.
  if (auth === "header:cookie" || (auth.startsWith("header:") && secret.includes(" "))) return secret;
  const swapped = (text: string) => text.replaceAll(placeholder, () => secret);
  return login.includes(placeholder) ? `Basic ${base64(swapped(login))}` : swapped(value);
}

/** A secret that starts with a slash is a webhook's whole path, so it includes what stands before the placeholder. */
function swapInPath(path: string, placeholder: string, secret: string): string {
  const at = path.indexOf(placeholder);
  if (at === -1) return path;
  const [before, after] = [path.slice(0, at), path.slice(at + placeholder.length)];
  if (!secret.startsWith("/")) return before + inPath(secret) + after;
  return secret.startsWith(before) ? secret + (secret.endsWith(after) ? "" : after) : path;
}

/** Puts the secret where the placeholder stands, but only in the place that `auth` names. Says whether it did. */
export function swap({ url, headers }: Head, auth: Auth, placeholder: string, secret: string): boolean {
  const before = url.href;
  const takes = (place: string, name: string) =>
    auth === `${place}:${name}` || (auth === "auto" && SAYS_KEY.test(name));
  if (auth === "path") url.pathname = swapInPath(url.pathname, placeholder, secret);
  if (url.search.includes(placeholder)) {
    const inQuery = (pair: string) => pair.replaceAll(placeholder, encodeURIComponent(secret));
    url.search = pairsOf(url)
      .map((pair) => (takes("query", nameOf(pair)) ? inQuery(pair) : pair))
      .join("&");
  }
  let isSwapped = url.href !== before;
  for (const [name, value] of [...headers]) {
    if (!takes("header", name) && !(name === "authorization" && (auth === "bearer" || auth === "basic"))) continue;
    headers.set(name, swapInHeader(value, auth, placeholder, secret));
    isSwapped ||= headers.get(name) !== value;
  }
  return isSwapped;
}

/** Whether a request holds a placeholder where a key with this `auth` would be put. */
export function carries(request: Request, auth: Auth, placeholder: string): boolean {
  return swap({ url: new URL(request.url), headers: new Headers(request.headers) }, auth, placeholder, "key");
}

/** The Basic token that holds the secret when this request leaves, if any. A vendor may echo it encoded once more. */
export function basicToken({ headers }: Request, auth: Auth, placeholder: string, secret: string): string[] {
  if (auth === "basic") return [base64(secret)];
  const given = headers.get("authorization") ?? "";
  const sent = /^basic /i.test(given) ? swapInHeader(given, auth, placeholder, secret) : given;
  return sent === given ? [] : [sent.replace(/^basic /i, "")];
}

/** A URL that a vendor echoed, such as that of a next page, with the placeholder back where the key was. */
export function unswap(text: string, placeholder: string, secret: string): string {
  return text.replaceAll(encodeURIComponent(secret), placeholder).replaceAll(inPath(secret), placeholder);
}

function piecesOf(secret: string, auth: string): string[] {
  if (auth === "basic") {
    const colon = secret.indexOf(":");
    const [user, password] = [secret.slice(0, colon), secret.slice(colon + 1)];
    // A vendor that takes its key as the user name wants no password, or a filler such as X.
    return password.length < MIN_PART_LENGTH ? [user] : [password];
  }
  // Of a webhook's path, the longest part is the token, and the others are names and ids.
  if (auth === "path")
    return secret
      .split(/[/:]/)
      .toSorted((a, b) => b.length - a.length)
      .slice(0, 1);
  if (auth === "header:cookie") return secret.split(";").map((pair) => pair.slice(pair.indexOf("=") + 1));
  // A header's value may be a scheme and then the key, as in "Token abc123".
  return auth.startsWith("header:") ? [secret.slice(secret.indexOf(" ") + 1)] : [];
}

/** A secret, and the pieces that would give it away on their own. */
export function sensitiveParts(secret: string, auth: string): string[] {
  return [secret, ...piecesOf(secret, auth).filter((piece) => piece.length >= MIN_PART_LENGTH)];
}
