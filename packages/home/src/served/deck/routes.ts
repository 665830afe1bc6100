import { Hono } from "hono";
import type { Parts } from "../../parts.js";
import { createOnce } from "../../presence/once.js";
import { apiRoutes } from "./api.js";
import { withBridge } from "./bridge.js";
import { readInside, typeOf } from "./files.js";
import { frameHeaders, pageHeaders } from "./policy.js";

const FRAME_MS = 60_000;
const MAX_FRAMES = 32;

/** The page, its API and the frames of modules. Mount it last: it answers every GET that has a file. */
export function deckRoutes(parts: Parts): Hono {
  const { deck, now } = parts;
  const app = new Hono();
  // A frame cannot send the session's header, so the page trades its session for an address that works once.
  const frames = createOnce<string>({ ms: FRAME_MS, max: MAX_FRAMES, now });

  app.route("/api", apiRoutes(parts, frames));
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
