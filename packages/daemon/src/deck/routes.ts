import type { HttpBindings } from "@hono/node-server";
import { VyreError } from "@vyre/contract";
import type { Output } from "@vyre/home";
import { createOnce, type Perform, SESSION_MS, type Session, type Sessions } from "@vyre/home/serve";
import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { answer, inputOf, limited, refusal } from "../http/api.js";
import { withBridge } from "./bridge.js";
import type { Deck } from "./deck.js";
import { readInside, typeOf } from "./files.js";
import { frameHeaders, pageHeaders } from "./policy.js";
import { isAnotherUser } from "./visitor.js";

const COOKIE = { httpOnly: true, sameSite: "Strict", path: "/api" } as const;
const FRAME_MS = 60_000;
const MAX_FRAMES = 32;

function refuse(code: string, message: string): never {
  throw new VyreError(code, message);
}

/** The only 401, at which the page signs out. An operation's `signed_out` is about a vendor, and is a 400. */
const signedOut = (c: Context, message: string): Response => c.json({ error: { code: "signed_out", message } }, 401);

function apiRoutes(
  origin: () => string,
  sessions: Sessions,
  perform: Perform,
  keepFrame: (html: string) => string,
): Hono {
  const api = new Hono().onError(refusal);
  // Two homes on one machine share the browser's cookies for `localhost`, so each names its own.
  const cookieName = (): string => `vyre_${new URL(origin()).port}`;
  const sessionOf = (c: Context): Session => ({
    cookie: getCookie(c, cookieName()) ?? "",
    proof: c.req.header("x-vyre-proof") ?? "",
  });
  const run = async (c: Context, name: string): Promise<unknown> =>
    perform(name, await inputOf(c), { entrance: "deck", signal: c.req.raw.signal, origin: origin() });

  api.use((c, next) => {
    for (const [name, value] of Object.entries(pageHeaders(origin()))) c.header(name, value);
    return c.req.header("origin") === origin()
      ? next()
      : refuse("denied", "only the Deck may call this. Open it with: vyre deck");
  }, limited);

  api.post("/sign-in", async (c) => {
    const { key } = await inputOf(c);
    // Opening a browser puts the link on a command line, where every user of the machine can read it.
    if (await isAnotherUser((c.env as HttpBindings).incoming.socket)) {
      sessions.withdraw(String(key));
      return signedOut(c, "this link is for another user of this machine. Run the browser as the user who runs Vyre");
    }
    const session = sessions.exchange(String(key), sessionOf(c));
    if (!session) return signedOut(c, "this link has been used, or is too old. Get a new one with: vyre deck");
    setCookie(c, cookieName(), session.cookie, { ...COOKIE, maxAge: SESSION_MS / 1000 });
    return c.json({ result: { proof: session.proof } });
  });

  api.use(async (c, next) => (sessions.admits(sessionOf(c)) ? next() : signedOut(c, "sign in with: vyre deck")));

  api.post("/sign-out", (c) => {
    sessions.end(sessionOf(c));
    deleteCookie(c, cookieName(), COOKIE);
    return c.json({ result: {} });
  });
  api.post("/frame", async (c) => {
    const { html } = (await run(c, "slot.page")) as Output<"slot.page">;
    return c.json({ result: { url: `/frame/${keepFrame(html)}` } });
  });
  return api.post("/:operation", async (c) =>
    answer(c, await run(c, c.req.param("operation")), () => sessions.admits(sessionOf(c))),
  );
}

/** The page, its API and the frames of modules. Mount it last: it answers every GET that has a file. */
export function deckRoutes(deck: Deck, sessions: Sessions, perform: Perform, now: () => number): Hono {
  const app = new Hono();
  // A frame cannot send the session's header, so the page trades its session for an address that works once.
  const frames = createOnce<string>({ ms: FRAME_MS, max: MAX_FRAMES, now });

  app.route("/api", apiRoutes(deck.origin, sessions, perform, frames.put));
  app.get("/frame/:key", (c) => {
    const html = frames.take(c.req.param("key"));
    const headers = frameHeaders(deck.origin());
    if (html === undefined) return c.text("This page has gone. Reload the Deck.", 404, headers);
    return c.html(withBridge(html), 200, headers);
  });
  app.get("*", async (c) => {
    const path = c.req.path === "/" ? "index.html" : c.req.path;
    const file = deck.dir && (await readInside(deck.dir, path));
    if (!file) return c.notFound();
    if (`http://${c.req.header("host")}` !== deck.origin()) return c.redirect(`${deck.origin()}/`);
    return c.body(file, 200, { ...pageHeaders(deck.origin()), "content-type": typeOf(path) });
  });
  return app;
}
