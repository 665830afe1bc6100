import { VyreError } from "@vyre/contract";
import { checkHeaders, type HttpRequest } from "@vyre/egress";

/** How a secret is attached. For `basic` the secret is `user:password`. */
export type Auth = "bearer" | "basic" | `header:${string}` | `query:${string}`;

export function checkAuth(auth: unknown = "bearer"): Auth {
  if (auth === "bearer" || auth === "basic") return auth;
  const [, place, name = ""] = /^(header|query):([\w.~[\]-]{1,100})$/.exec(String(auth)) ?? [];
  if (place === "query") return `query:${name}`;
  if (place === "header") {
    // Closed to modules, and the very place where a person's credential belongs.
    if (!/^(authorization|cookie)$/i.test(name)) checkHeaders({ [name]: "" });
    return `header:${name.toLowerCase()}`;
  }
  throw new VyreError("bad_input", "auth must be bearer, basic, header:<name> or query:<name>");
}

/** Other parameters keep their exact spelling, which a signed URL depends on. */
function withParameter(href: string, name: string, value: string): string {
  const url = new URL(href);
  const others = url.search
    .slice(1)
    .split("&")
    .filter((pair) => pair !== "" && !new URLSearchParams(pair).has(name));
  url.search = [...others, `${encodeURIComponent(name)}=${encodeURIComponent(value)}`].join("&");
  return url.href;
}

/** Adds the secret, in place of anything that the request had under the same name. */
export function attach(request: HttpRequest, auth: string, secret: string): HttpRequest {
  const withHeader = (name: string, value: string) => ({ ...request, headers: { ...request.headers, [name]: value } });
  if (auth === "bearer") return withHeader("authorization", `Bearer ${secret}`);
  if (auth === "basic") return withHeader("authorization", `Basic ${Buffer.from(secret).toString("base64")}`);
  const name = auth.slice(auth.indexOf(":") + 1);
  return auth.startsWith("header:")
    ? withHeader(name, secret)
    : { ...request, url: withParameter(request.url, name, secret) };
}
