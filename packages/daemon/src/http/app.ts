import { LIMITS, toFailure } from "@vyre/contract";
import type { OpenHome } from "@vyre/home/serve";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/;

const refusal = (status: number, code: string, message: string): Response =>
  Response.json({ error: { code, message } }, { status });

/** Keeps web pages out: one that rebinds its name has the wrong Host, and any other has the wrong Origin. */
const loopbackOnly: MiddlewareHandler = async ({ req }, next) => {
  const host = req.header("host")?.toLowerCase() ?? "";
  if (!LOOPBACK.test(host)) return refusal(403, "denied", "the Host header is not a loopback name. Use 127.0.0.1");
  const origin = req.header("origin")?.toLowerCase();
  if (origin === undefined || origin === `http://${host}`) return next();
  return refusal(403, "denied", "pages of another origin may not call Vyre");
};

/** Every route of the port. Each does its own authentication, and no route's token opens another. */
export function createApp(
  { core, agents, webhooks }: Pick<OpenHome, "core" | "agents" | "webhooks">,
  deck: Hono,
): Hono {
  const app = new Hono();
  const tooLarge = () => refusal(413, "limit", `the body is over the limit of ${LIMITS.bodyBytes / 2 ** 20} MB`);

  const routeOf = ({ req }: Context): string => `${req.param("module")}.${req.param("verb")}`;

  app.post(
    "/v1/:module/:verb/hook",
    // A vendor comes through a tunnel, under its public name. No page can forge a signature, so that needs no Host rule.
    (context, next) => (webhooks.toolFor(routeOf(context))?.verify ? next() : loopbackOnly(context, next)),
    bodyLimit({ maxSize: LIMITS.bodyBytes, onError: tooLarge }),
    (context) => webhooks.receive(routeOf(context), context.req.raw),
  );
  app.use(loopbackOnly);
  app.all("/mcp", ({ req }) => agents.http(req.raw));
  app.route("/", deck);

  app.notFound(() => refusal(404, "not_found", "Vyre has no such route. See: vyre hooks url, vyre mcp url, vyre deck"));
  app.onError((error) => {
    core.report(error);
    return refusal(500, toFailure(error).code, "Vyre could not answer. See daemon.log in its home");
  });
  return app;
}
