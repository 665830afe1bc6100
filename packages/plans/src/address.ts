import { randomBytes } from "node:crypto";
import { type Expected, fill, fillText, Open, type Scope } from "./placeholders.js";
import { readFields } from "./write.js";

/** Carries an open placeholder through the URL parser. No input can guess it. */
const MARK = `x${randomBytes(12).toString("hex")}`;

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

const toOpen = (text: string): Open => new Open(text.split(MARK));

/** A value may start the URL. Further in, code writes it either whole or with its slashes kept, and it may not climb. */
function parse(template: string, scope: Scope, slash: string): URL | null {
  const filled = fillText(template, scope, (text, before) => {
    if (before === "") return template.includes("}/") ? text.replace(/\/+$/, "") : text;
    const climbs = text === "" || text.split("/").some((segment) => /^\.\.?$/.test(segment));
    const escaped = new URLSearchParams({ "": text }).toString().slice(1).replaceAll("+", "%20");
    return climbs ? `${MARK}not a path${MARK}` : escaped.replaceAll("%2F", slash);
  });
  return URL.parse(typeof filled === "string" ? filled : filled.parts.join(MARK));
}

/** A step's URL, filled in. */
export function fillAddress(template: string, scope: Scope) {
  const [base = "", query = ""] = template.split(/\?(.*)/s);
  const [url, whole] = [parse(base, scope, "/"), parse(base, scope, "%2F")];

  function fits(expected: URL | null, actual: URL): boolean {
    const [want = [], got = []] = [expected, actual].map((one) => one?.pathname.split("/").map(decoded));
    return (
      expected?.origin === actual.origin &&
      want.length === got.length &&
      want.every((segment, index) => toOpen(segment).fits(got[index] ?? ""))
    );
  }

  return {
    /** The origin and path, as a card shows them. */
    text: url ? String(toOpen(url.origin + url.pathname)) : String(fillText(base, scope)),
    /** A value in it holds a slash, which fits both as it is and escaped. */
    hasLooseSlash: url?.pathname !== whole?.pathname,
    query: {
      ...(readFields(url?.searchParams ?? []) as Record<string, Expected>),
      ...(fill(readFields(new URLSearchParams(query)), scope) as Record<string, Expected>),
    },
    fits: (actual: URL): boolean => fits(url, actual) || fits(whole, actual),
  };
}
