import { type Answer, isRecord, type ToolHost } from "@vyre/contract";
import type { Core } from "@vyre/home/serve";

const HOOK = { who: "hook", name: "hook" } as const;
const STATUS: Record<string, number> = { bad_input: 400, denied: 401, no_such_tool: 404, limit: 413, timeout: 504 };

/** The tool that a route calls: its own, or else the module's catch-all. */
export function hookFor(host: ToolHost, module: string, verb: string): string | undefined {
  const hooks = host.tools(HOOK).map(({ name }) => name);
  return [`${module}.${verb}`, `${module}.hook`].find((name) => hooks.includes(name));
}

/** JSON, a form's fields, or else the text itself. An empty body is `{}`. */
async function bodyOf(request: Request): Promise<unknown> {
  const text = await request.text();
  if (text.trim() === "") return {};
  try {
    // Tried first, because `curl -d` labels JSON as a form.
    return JSON.parse(text);
  } catch {
    const isForm = request.headers.get("content-type")?.startsWith("application/x-www-form-urlencoded");
    return isForm ? Object.fromEntries(new URLSearchParams(text)) : text;
  }
}

async function answer(
  { host, tokens }: Pick<Core, "host" | "tokens">,
  module: string,
  verb: string,
  request: Request,
): Promise<Answer> {
  const bearer = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  const token = new URL(request.url).searchParams.get("token") ?? bearer ?? "";
  // A route that does not exist answers the same, so a stranger learns nothing of what is installed.
  if (tokens.routeOf(token) !== `hook:${module}.${verb}`) {
    return { error: { code: "denied", message: "the token is missing or wrong. Get it with: vyre hooks url <tool>" } };
  }
  const own = `${module}.${verb}`;
  const tool = hookFor(host, module, verb) ?? own;
  const body = await bodyOf(request);
  if (tool !== own) return host.call(tool, { name: verb, token, body }, HOOK);
  if (isRecord(body) || Array.isArray(body)) return host.call(tool, body, HOOK);
  return { error: { code: "bad_input", message: `${tool} takes a JSON object or a form as its body` } };
}

/** Answers `POST /v1/<module>/<verb>/hook`. */
export async function serveHook(
  core: Pick<Core, "host" | "tokens">,
  module: string,
  verb: string,
  request: Request,
): Promise<Response> {
  const answered = await answer(core, module, verb, request);
  return Response.json(answered, { status: answered.error ? (STATUS[answered.error.code] ?? 500) : 200 });
}
