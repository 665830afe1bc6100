import { type CredentialEntry, VyreError, visible } from "@vyre/contract";
import { drawCard } from "../cards/card.js";
import { type Output, request, session } from "../frame/session.js";
import { openInBrowser } from "../terminal/browser.js";
import { ask, consent, secret } from "../terminal/prompts.js";

interface Name {
  module: string;
  id: string;
}

/** Asks for a key, having said where it will go, and stores it. */
export async function storeKey(name: Name, flags: { hosts?: string[]; auth?: string } = {}): Promise<Output> {
  const what = visible(`${name.module}/${name.id}`);
  const read = () => secret(`the secret of ${what}`);
  // An empty pipe is a mistake in the command, which should not start a daemon.
  const piped = process.stdin.isTTY ? undefined : await read();
  const { hosts, auth, help } = await request("vault.binding", { ...name, ...flags });
  const where = (bound: string[]) => visible(bound.length > 0 ? `goes only to ${bound.join(", ")}` : "is sent nowhere");
  if (session.canAsk) session.note([`${what} ${where(hosts)}.`, help && `The module says: "${visible(help)}"`]);
  const json = await request("vault.set", { ...name, hosts, auth, secret: piped ?? (await read()) });
  return { json, text: `Stored ${what}. It ${where(json.credential.hosts)}.` };
}

/** Offers to take each key that a new module lacks. Gives a line for each that is still to be stored. */
export async function offerKeys(module: string, mayAsk: boolean): Promise<string[]> {
  const lines: string[] = [];
  for (const { id, oauth, command } of (await request("vault.list", { module })).missing) {
    const canTake = mayAsk && session.canAsk && !oauth && !command.includes("--host");
    if (canTake && (await ask(visible(`Store the key ${module}/${id} now?`)))) {
      // The module is in, so a mistyped key must not read as a failed install.
      const stored = await storeKey({ module, id }).catch((error: Error) => session.note(visible(error.message)));
      if (stored) session.say(stored.text);
      if (stored) continue;
    }
    lines.push(`${oauth ? "Sign it in:   " : "Store its key:"}  ${command}`);
  }
  return lines;
}

function signInCard(
  { module, id }: Name,
  { help }: CredentialEntry,
  oauth: NonNullable<CredentialEntry["oauth"]>,
  hosts: string[],
) {
  const rows = [
    { label: "You sign in at", lines: [new URL(oauth.authorizeUrl).host] },
    { label: "Tokens come from", lines: [new URL(oauth.tokenUrl).host] },
    { label: "They go only to", lines: hosts },
    { label: "It asks for", lines: oauth.scopes.length > 0 ? oauth.scopes : ["the vendor's default access"] },
  ];
  return drawCard(session, {
    title: `Sign in for ${module}/${id}`,
    subtitle: help && `"${help}"`,
    groups: [rows],
    footer: "The module never sees a token.",
  });
}

/** Shows the three hosts, sends the person to the vendor's page, and waits for their browser to come back. */
export async function signIn(
  name: Name,
  flags: { clientId: string; clientSecret?: boolean; host?: string[]; port?: number; open: boolean; yes?: boolean },
): Promise<Output> {
  const what = visible(`${name.module}/${name.id}`);
  const { declared } = await request("vault.list", { module: name.module });
  const entry = declared.find(({ id, item }) => id === name.id || item === name.id);
  if (!entry?.oauth) throw new VyreError("not_found", `no module declares a sign-in ${what}. See: vyre vault list`);
  const { clientId, port, yes, host: hosts = entry.hosts ?? [] } = flags;
  await consent(session, {
    card: signInCard(name, entry, entry.oauth, hosts),
    question: "Sign in?",
    act: "sign in",
    yes,
  });

  const clientSecret = flags.clientSecret ? await secret("the client's secret") : undefined;
  const { url, redirectUri } = await request("vault.login", { ...name, clientId, clientSecret, hosts, port });
  const isOpen = flags.open && (await openInBrowser(url));
  session.note([
    `${isOpen ? "If no page opened, open" : "Open"} this one:`,
    `  ${url}`,
    `Your app at the vendor must allow the redirect ${redirectUri}`,
  ]);
  const json = await request("vault.login.wait", name, "Waiting for you to sign in");
  return { json, text: `Signed ${what} in. Its tokens go only to ${visible(json.credential.hosts.join(", "))}.` };
}
