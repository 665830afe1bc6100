import {
  type Answer,
  type Database,
  type Failure,
  isRecord,
  parseJson,
  type ToolHost,
  type ToolInfo,
  toFailure,
  VyreError,
} from "@vyre/contract";
import { createOnce } from "./once.js";
import { type Sign, verify } from "./signatures.js";

/** The options of {@link createWebhooks}. */
export interface WebhooksOptions {
  host: Pick<ToolHost, "tools" | "call">;
  /** Remembers which signed deliveries have run. */
  db: Database;
  /** Whether the person has opened a route, such as `bakery.paid`. A closed one takes nothing, signed or not. */
  isOpen(route: string): boolean;
  /** Whether this is the route's token. Compare in constant time. */
  isToken(route: string, token: string): boolean;
  /** Signs under a module's credential. `Sign` may throw, as when the vault is locked. */
  signer(module: string, credential: string): Sign;
  /** Hears why a signed delivery was turned away, which its sender is not told. */
  onRefused?(tool: ToolInfo, failure: Failure): void;
  now?(): number;
}

/** A host's entrance for webhooks. */
export interface Webhooks {
  /** The tool that a route calls: its own, or else the module's catch-all, `<module>.hook`. */
  toolFor(route: string): ToolInfo | undefined;
  /** Answers one delivery. Bound the size of its body first. */
  receive(route: string, request: Request): Promise<Response>;
}

const HOOK = { who: "hook", name: "hook" } as const;
const STATUS: Record<string, number> = { bad_input: 400, denied: 401, no_such_tool: 404, limit: 413, timeout: 504 };

const respond = (answer: Answer): Response =>
  Response.json(answer, { status: answer.error ? (STATUS[answer.error.code] ?? 500) : 200 });

/** A route that does not exist answers the same, so a stranger learns nothing of what is installed. */
const denied = (): Response =>
  respond({ error: { code: "denied", message: "the token or signature is missing or wrong" } });

/** JSON, a form's fields, or else the text itself. An empty body is `{}`. */
function parse(text: string, type?: string | null): unknown {
  if (text.trim() === "") return {};
  try {
    // Tried first, because `curl -d` labels JSON as a form.
    return parseJson(text);
  } catch {
    return /^application\/x-www-form-urlencoded/i.test(type ?? "")
      ? Object.fromEntries(new URLSearchParams(text))
      : text;
  }
}

/** GitHub and Slack can send their JSON as the one field of a form. */
const unwrapped = (body: unknown): unknown =>
  isRecord(body) && typeof body.payload === "string" && Object.keys(body).length === 1 ? parse(body.payload) : body;

/**
 * Takes webhooks to a host's tools of reach `hook`. A tool with `verify` needs its vendor's signature, and runs once
 * for each delivery. Any other needs its route's token.
 */
export function createWebhooks({
  host,
  db,
  isOpen,
  isToken,
  signer,
  onRefused,
  now = Date.now,
}: WebhooksOptions): Webhooks {
  const once = createOnce(db, now);

  function toolFor(route: string): ToolInfo | undefined {
    const hooks = host.tools(HOOK);
    const catchAll = `${route.split(".", 1)[0]}.hook`;
    return hooks.find(({ name }) => name === route) ?? hooks.find(({ name }) => name === catchAll);
  }

  async function receive(route: string, request: Request): Promise<Response> {
    const { headers, url } = request;
    const tool = toolFor(route);
    const bearer = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
    const token = tool?.verify ? "" : (new URL(url).searchParams.get("token") ?? bearer ?? "");
    if (!isOpen(route) || !(tool?.verify || isToken(route, token))) return denied();

    const bytes = new Uint8Array(await request.arrayBuffer());
    const read = () => parse(new TextDecoder().decode(bytes), headers.get("content-type"));
    async function call(body: unknown): Promise<Answer> {
      if (tool && tool.name !== route)
        return host.call(tool.name, { name: route.replace(/^.*?\./, ""), token, body }, HOOK);
      if (isRecord(body) || Array.isArray(body)) return host.call(route, body, HOOK);
      return { error: { code: "bad_input", message: `${route} takes a JSON object or a form as its body` } };
    }
    if (!tool?.verify) return respond(await call(read()));

    const { scheme, credential } = tool.verify;
    let idOf: ReturnType<typeof verify>;
    try {
      idOf = verify(scheme, { headers, bytes }, signer(tool.module, credential), now());
    } catch (thrown) {
      onRefused?.(tool, toFailure(thrown));
      if (thrown instanceof VyreError && (thrown.code === "denied" || thrown.code === "not_found")) return denied();
      // The secret is there but cannot be read now, so the vendor should try again.
      return Response.json(
        { error: { code: "locked", message: "the signature cannot be checked now" } },
        { status: 503 },
      );
    }
    const body = unwrapped(read());
    if (scheme === "slack" && isRecord(body) && body.type === "url_verification")
      return Response.json({ challenge: body.challenge });
    return respond(await once(route, idOf(body), () => call(body)));
  }

  return { toolFor, receive };
}
