import { toFailure, VyreError, visible } from "@vyre/contract";
import type { Input } from "@vyre/daemon/client";
import { planUrl } from "@vyre/mcp-config";
import { type Output, request, session } from "../../frame/session.js";
import { openInBrowser } from "../../terminal/browser.js";
import { bar, progress } from "../../terminal/progress.js";
import { secrets } from "../../terminal/prompts.js";
import { addStaged, updateStaged, warnOf } from "../module/install.js";

type Server = Input<"server.stage">;

interface How {
  yes?: boolean | undefined;
  open: boolean;
  /** Whether somebody is there to visit a sign-in page. */
  canSignIn: boolean;
}

const isUrl = ({ source }: Server): boolean => /^https?:/i.test(source);

/** A label that follows the packages as they arrive. */
function arrivals(server: Server): () => Promise<string> {
  return async () => {
    const { progress: now } = await (await session.daemon()).request("server.progress", { name: server.name });
    if (!now) return isUrl(server) ? "Asking the server what it offers" : "Fetching the server";
    return now.done < now.total
      ? `${bar(now.done / now.total)} ${now.done} of ${now.total} packages`
      : "Starting it behind the wall";
  };
}

/** The values of those keys that have one. */
export const valuesOf = (keys: { variable: string; value?: string }[]): Record<string, string> =>
  Object.fromEntries(keys.flatMap(({ variable, value }) => (value ? [[variable, value]] : [])));

/** Vendors hand out URLs and headers with the key in them. It belongs in the vault. */
export function withKeysOfUrl(server: Server, headerLines: string[] | undefined): Server {
  if (!isUrl(server)) {
    if (headerLines) throw new VyreError("usage", "--header is for a remote server. Leave it out");
    return server;
  }
  const { keys, ...plan } = planUrl(server.source, headerLines);
  return {
    ...server,
    ...plan,
    keys: [...(server.keys ?? []), ...keys.map(({ variable }) => variable)],
    secrets: valuesOf(keys),
  };
}

/** Sends the person to a remote server's sign-in page, and waits until they are back. */
export async function signIn(input: Input<"server.login">, open: boolean) {
  const { name } = input;
  const { url } = await request("server.login", input, "Looking for its sign-in");
  const isOpen = open && (await openInBrowser(url));
  session.note([`Sign in to ${name}. ${isOpen ? "If no page opened, open" : "Open"} this one:`, `  ${url}`]);
  return request("server.login.wait", { name }, "Waiting for you to sign in");
}

/** Asks for the keys that have no value yet. With nothing on standard input, they are left for later. */
export async function withAskedKeys(server: Server): Promise<Server> {
  const lacking = (server.keys ?? []).filter((variable) => !server.secrets?.[variable]);
  if (lacking.length === 0) return server;
  const wanted = Object.fromEntries(lacking.map((variable) => [variable, { what: `${server.name}/${variable}` }]));
  const given = await secrets(wanted).catch((error) =>
    toFailure(error).code === "usage" ? {} : Promise.reject(error),
  );
  return { ...server, secrets: { ...server.secrets, ...(given as Record<string, string>) }, keysLater: true };
}

/** Puts the keys that came with a server into the vault. */
export async function storeKeys({ name, secrets = {} }: Server, replace = true): Promise<void> {
  for (const [id, secret] of Object.entries(secrets)) await request("vault.set", { module: name, id, secret, replace });
}

/** Stages a server, shows its card, installs it and stores its keys. A remote one may first want its key or a sign-in. */
export async function addServer(given: Server, { yes, open, canSignIn }: How): Promise<Output> {
  const client = await session.daemon();
  const { name, source: url } = given;
  let server = given;
  const stage = () => progress(arrivals(server), () => client.request("server.stage", server));
  const staged = await stage().catch(async (error: unknown) => {
    const { code } = toFailure(error);
    if (code === "key_needed") server = await withAskedKeys(server);
    else if (code !== "signed_out") throw error;
    else if (canSignIn) await signIn({ name, url }, open);
    else
      throw new VyreError("needs_yes", `${name} wants you to sign in. At a terminal, run: vyre mcp add ${name} ${url}`);
    return stage();
  });
  warnOf(session, staged);

  if (staged.from !== undefined) {
    const output = await updateStaged(session, staged, yes);
    await storeKeys(server);
    return output;
  }
  const json = await addStaged(session, staged, yes);
  await storeKeys(server);
  const { missing } = await request("vault.list", { module: name });
  const next = [
    ...missing.map(({ id }) => `Store its key:  vyre vault set ${name}/${id}`),
    "See its tools:  vyre tools",
  ];
  return { json, text: [`${session.paint.good("added")}: ${name} ${visible(json.version)}`, next.map(visible)] };
}
