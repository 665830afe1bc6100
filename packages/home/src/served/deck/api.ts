import { isRecord, toFailure, VyreError } from "@vyre/contract";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { streamSSE } from "hono/streaming";
import { isStream, MAX_REQUEST_BYTES, perform } from "../../operations/perform.js";
import type { Output } from "../../operations/table.js";
import type { Parts } from "../../parts.js";
import type { Once } from "../../presence/once.js";
import { PresenceNeeded } from "../../presence/presence.js";
import { pageHeaders } from "./policy.js";
import { SESSION_MS, type Session } from "./sign-in.js";

const COOKIE = { httpOnly: true, sameSite: "Strict", path: "/api" } as const;
const STATUS: Record<string, 401 | 403 | 404 | 413> = { signed_out: 401, denied: 403, not_found: 404, limit: 413 };

async function inputOf({ req }: Context): Promise<Record<string, unknown>> {
  // The parser's own message would quote the body, which may hold a secret.
  const input: unknown = await req.json().catch(() => undefined);
  if (isRecord(input)) return input;
  throw new VyreError("bad_input", "the request's body must be a JSON object");
}

function refuse(code: string, message: string): never {
  throw new VyreError(code, message);
}

/** `POST /api/<operation>` with its input as the body answers `{ result }`, `{ error }` or a stream of events. */
export function apiRoutes(parts: Parts, frames: Once<string>): Hono {
  const { signIn, origin } = parts.deck;
  const api = new Hono();
  // Two homes on one machine share the browser's cookies for `localhost`, so each names its own.
  const cookieName = (): string => `vyre_${new URL(origin()).port}`;
  const sessionOf = (c: Context): Session => ({
    cookie: getCookie(c, cookieName()) ?? "",
    proof: c.req.header("x-vyre-proof") ?? "",
  });
  const run = async (c: Context, name: string): Promise<unknown> =>
    perform(parts, name, await inputOf(c), { entrance: "deck", signal: c.req.raw.signal });

  api.use((c, next) => {
    for (const [name, value] of Object.entries(pageHeaders(origin()))) c.header(name, value);
    return c.req.header("origin") === origin()
      ? next()
      : refuse("denied", "only the Deck may call this. Open it with: vyre deck");
  });
  const tooLarge = () => refuse("limit", `the request is over the limit of ${MAX_REQUEST_BYTES / 2 ** 20} MB`);
  api.use(bodyLimit({ maxSize: MAX_REQUEST_BYTES, onError: tooLarge }));

  api.post("/sign-in", async (c) => {
    const { key } = await inputOf(c);
    const session = signIn.exchange(String(key), sessionOf(c));
    if (!session) refuse("signed_out", "this link has been used, or is too old. Get a new one with: vyre deck");
    setCookie(c, cookieName(), session.cookie, { ...COOKIE, maxAge: SESSION_MS / 1000 });
    return c.json({ result: { proof: session.proof } });
  });

  api.use((c, next) => (signIn.admits(sessionOf(c)) ? next() : refuse("signed_out", "sign in with: vyre deck")));

  api.post("/sign-out", (c) => {
    signIn.end(sessionOf(c));
    deleteCookie(c, cookieName(), COOKIE);
    return c.json({ result: {} });
  });
  api.post("/frame", async (c) => {
    const { html } = (await run(c, "slot.page")) as Output<"slot.page">;
    return c.json({ result: { url: `/frame/${frames.put(html)}` } });
  });
  api.post("/:operation", async (c) => {
    const result = await run(c, c.req.param("operation"));
    if (!isStream(result)) return c.json({ result });
    const session = sessionOf(c);
    return streamSSE(c, async (stream) => {
      for await (const item of result) {
        if (stream.aborted || !signIn.admits(session)) return;
        await stream.writeSSE({ data: JSON.stringify(item) });
      }
    });
  });

  api.onError((error, c) => {
    const failure = toFailure(error);
    const act = error.cause instanceof PresenceNeeded ? error.cause.act : undefined;
    return c.json({ error: { ...failure, act } }, STATUS[failure.code] ?? 400);
  });
  return api;
}
