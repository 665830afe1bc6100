import { toFailure, VyreError } from "@vyre/contract";
import { bodyOf, changed, checkUrl, isWrite } from "@vyre/egress";
import type { Stage } from "./pipeline.js";

const MAX_REDIRECTS = 5;
/** Any other header could be a key, whatever its name, so only these reach a second origin. */
const PORTABLE = /^(accept|accept-language|user-agent|content-type)$/;
/** What a hop is refused with, before anything is sent. */
const REFUSALS = ["denied", "undeclared", "bad_input"];

function isFollowed({ method, redirect }: Request, { status, headers }: Response): boolean {
  // A browser turns a POST that gets 301 or 302 into a GET, whose 200 would pass for the write's own.
  const statuses = isWrite(method) ? [303, 307, 308] : [301, 302, 303, 307, 308];
  return redirect !== "manual" && statuses.includes(status) && Boolean(headers.get("location"));
}

function hopAfter(request: Request, response: Response): Request {
  if (request.redirect === "error") throw new VyreError("denied", 'the request has redirect: "error"');
  const location = response.headers.get("location") ?? "";
  const url = checkUrl(URL.canParse(location, request.url) ? new URL(location, request.url) : undefined);
  const isSameOrigin = url.origin === new URL(request.url).origin;
  const becomesGet = response.status === 303 && isWrite(request.method);
  const kept = [...request.headers].filter(
    ([name]) => (isSameOrigin || PORTABLE.test(name)) && !(becomesGet && name.startsWith("content-")),
  );
  return changed(request, { url, headers: new Headers(kept), ...(becomesGet && { method: "GET" }) });
}

const arrivedAt = (response: Response, { url }: Request, redirected: boolean): Response =>
  Object.defineProperties(response, {
    url: { value: url, configurable: true },
    redirected: { value: redirected, configurable: true },
  });

/**
 * Follows redirects by passing each hop on as a request of its own, so every later stage judges it afresh.
 * A write is repeated only for 307 and 308, and its 303 is followed with a GET.
 */
export const redirects: Stage = async (first, next) => {
  // Read now, since a later stage would use it up.
  if (first.body) await bodyOf(first);
  let request = first;
  let response = await next(request);
  let landed: Response | undefined;
  try {
    for (let hops = 0; isFollowed(request, response); hops++) {
      await response.body?.cancel();
      const { status, headers } = response;
      if (status === 303 && isWrite(request.method))
        landed = arrivedAt(new Response(null, { status, headers }), request, hops > 0);
      if (hops === MAX_REDIRECTS) {
        const { host } = new URL(request.url);
        throw new VyreError("limit", `${host} redirected past the limit of ${MAX_REDIRECTS} hops. Use the final URL`);
      }
      request = hopAfter(request, response);
      response = await next(request);
    }
  } catch (thrown) {
    // The write has landed. An error from here on would read as "not sent" and invite a second one.
    if (landed) return landed;
    const { code, message } = toFailure(thrown);
    if (!REFUSALS.includes(code)) throw thrown;
    throw new VyreError(
      code === "bad_input" ? "failed" : code,
      `${new URL(first.url).host} redirected, but ${message}`,
    );
  }
  return arrivedAt(response, request, request !== first);
};
