import { toFailure, VyreError, visible } from "@vyre/contract";
import { checkUrl } from "@vyre/egress";
import { type Grants, type Server, type SignIn, type SignInOptions, signInTo, surveyRemote } from "@vyre/mcp-driver";
import { type Auth, covers, pipeline, placeholderOf, withKeys } from "@vyre/outbound";
import { checkAuth } from "@vyre/vault";
import type { Ledger } from "../home/ledger.js";
import type { ServerRequest } from "../installer-type.js";
import { checkName, grantsOf } from "./grants.js";
import { wayOf } from "./way.js";

const badInput = (problem: string, fix: string) => new VyreError("bad_input", `${visible(problem)}. ${fix}`);

/** Whether a source is a server's address. That of a repository ends in `.git`. */
export const isRemote = (source: string): boolean =>
  /^https?:\/\//i.test(source) && !/\.(git|tgz|tar(\.gz)?)(#.*)?$/i.test(source);

/** Where the URL or a header has this key's `${VARIABLE}`, if either has. */
function placeOf(variable: string, url: string, headers: Record<string, string>): string | undefined {
  const mark = `\${${variable}}`;
  const header = Object.keys(headers).find((name) => headers[name]?.includes(mark));
  if (header) return /^authorization$/i.test(header) ? "auto" : `header:${header}`;
  const [parameter] = [...new URL(url).searchParams].find(([, value]) => value.includes(mark)) ?? [];
  return parameter ? `query:${parameter}` : url.includes(mark) ? "path" : undefined;
}

/** Checks what the person typed of a remote server, and gives each key its place in the URL or a header. */
export async function remoteRequest(request: ServerRequest, home: string): Promise<{ source: string; grants: Grants }> {
  const { args = [], env = {}, folders = [], hosts = [], entry, trusted } = request;
  if ([args, Object.keys(env), folders, hosts].some(({ length }) => length > 0) || entry || trusted)
    throw badInput(
      "a remote server takes no arguments, variables, folders or hosts, and runs nothing here",
      "Leave them out",
    );
  let source = request.source.replace(/#.*/s, "");
  const { host } = checkUrl(source);
  const headers = { ...request.headers };
  const grants = await grantsOf({ ...request, hosts: [host] }, home);
  const keys = grants.keys.map((key) => {
    const { variable, auth } = key;
    const [, where, name = ""] = /^(header|query):(.*)$/.exec(auth) ?? [];
    const mark = `\${${variable}}`;
    const hasAuthorization = Object.keys(headers).some((header) => /^authorization$/i.test(header));
    if (placeOf(variable, source, headers))
      return { ...key, auth: checkAuth(placeOf(variable, source, headers) ?? auth) };
    if (where === "query") source += `${source.includes("?") ? "&" : "?"}${name}=${mark}`;
    else if (where === "header" && !headers[name]) headers[name] = mark;
    else if (!where && auth !== "path" && !hasAuthorization) headers.Authorization = `Bearer ${mark}`;
    else throw badInput(`the key ${variable} has no place`, `Write ${mark} where it belongs, in the URL or a header`);
    return key;
  });
  for (const [name, value] of Object.entries(headers)) {
    if (!/^[\w-]+$/.test(name) || /[^\x20-\x7e]/.test(value))
      throw badInput(`the header ${name} cannot be sent`, "Use plain ASCII");
    if (/^(authorization|cookie)$/i.test(name) && !keys.some(({ variable }) => value.includes(`\${${variable}}`)))
      throw badInput(`the header ${name} would be stored in the clear`, "Give its value as a key");
  }
  return { source, grants: { ...grants, keys, headers } };
}

/**
 * Asks a remote server what it offers, with the keys that are given or stored, or the sign-in.
 *
 * @throws `key_needed` or `signed_out` when it answers no stranger.
 */
export async function describeRemote(
  ledger: Ledger,
  { name, source: url, secrets = {}, keysLater }: ServerRequest,
  grants: Grants,
  installed: Server | undefined,
): Promise<{ server: Server; warnings: string[] }> {
  const way = wayOf(ledger, name);
  const given = grants.keys.flatMap(({ variable, auth, hosts }) => {
    const secret = secrets[variable]?.trim().replace(/^bearer +/i, "");
    const key = { placeholder: placeholderOf(variable), auth: auth as Auth, hosts };
    return secret ? [{ ...key, open: () => secret }] : [];
  });
  const stored = ledger.vault.list(name).filter(({ hosts }) => covers(hosts, url));
  const missing = grants.keys
    .map(({ variable }) => variable)
    .filter((id) => !secrets[id] && !stored.some((key) => key.id === id));
  if (missing.length > 0 && !keysLater)
    throw new VyreError("key_needed", `${name} needs its key ${missing.join(", ")}`);

  const keys: typeof way.keys = (request, next) => pipeline([withKeys(given), way.keys], next)(request);
  const warnings: string[] = [];
  const found = await surveyRemote({ name, url, grants }, { ...way, keys }).catch((error: unknown) => {
    if (missing.length === 0 || toFailure(error).code === "unreachable") throw error;
    warnings.push(`its tools are not recorded yet. Once it is added and has its key, run: vyre mcp allow ${name}`);
    return installed;
  });
  const { tools = [], serves = {}, version, description } = found ?? {};
  const unknown = [...grants.reads, ...(grants.only ?? [])].find((tool) => !tools.some((each) => each.name === tool));
  if (found && unknown) warnings.push(`it has no tool ${unknown}`);
  const about = {
    version: visible(version?.slice(0, 64) || "0.0.0"),
    description: visible(description?.slice(0, 300) || "A remote MCP server"),
  };
  return { server: { format: 1, name, ...about, url, grants, tools, serves }, warnings };
}

/** Starts a sign-in to an installed server, or to one at `url` under a name that is free. */
export async function signIn(
  ledger: Ledger,
  name: string,
  { url, ...options }: SignInOptions & { url?: string | undefined },
): Promise<SignIn<void>> {
  checkName(name);
  if (url !== undefined) {
    const { source, grants } = await remoteRequest({ name, source: url }, ledger.paths.home);
    return signInTo({ name, url: source, grants }, wayOf(ledger, name), options);
  }
  const { server } = ledger.releases.get(ledger.entry(name).hash) ?? {};
  if (server?.url === undefined)
    throw badInput(`${name} is not a remote server`, "Only those are signed in to this way");
  if (server.grants.keys.length > 0)
    throw badInput(`${name} uses a key`, "To sign in instead, add it again with no key");
  return signInTo(server, wayOf(ledger, name), options);
}
