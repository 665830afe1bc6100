import { VyreError } from "@vyre/contract";
import { checkHostPattern } from "@vyre/egress";
import { beginSignIn, catchRedirect, type Redirect } from "@vyre/oauth";
import type { Credential } from "@vyre/vault";
import * as Type from "typebox";
import type { Core } from "../core.js";
import { NAME, shape, TEXT } from "./fields.js";
import { aboutModule, harmless, operation } from "./operation.js";
import { declaredCredential } from "./vault.js";

const WHICH = { module: NAME, id: NAME };
const PORT = Type.Integer({ minimum: 1, maximum: 65_535 });

/** Signing a module in to a vendor with OAuth. `closing` gives up whatever still waits. */
export function loginOperations(
  { vault, modules, transport, now }: Pick<Core, "vault" | "modules" | "transport" | "now">,
  closing: AbortSignal,
) {
  const waiting = new Map<string, { redirect: Redirect; done: Promise<unknown> }>();

  async function listen(name: string, port: number | undefined): Promise<Redirect> {
    // Found out now, and not after the person has been through the vendor's pages.
    const { state, problem } = vault.status();
    if (problem) throw new VyreError(problem.code, problem.message);
    if (state === "locked") throw new VyreError("locked", "the vault is locked. Open it with: vyre vault unlock");
    waiting.get(name)?.redirect.close();
    return catchRedirect(port);
  }

  function keep(name: string, redirect: Redirect, done: Promise<unknown>): void {
    closing.addEventListener("abort", redirect.close);
    void done.catch(() => {}).then(() => closing.removeEventListener("abort", redirect.close));
    waiting.set(name, { redirect, done });
  }

  function ended(name: string): Promise<unknown> {
    const { done } = waiting.get(name) ?? {};
    if (!done) throw new VyreError("not_found", `no sign-in for ${name} has been started`);
    return done;
  }

  return {
    /** Gives the page that the person opens. The grant is stored as soon as their browser comes back. */
    "vault.login": operation({
      input: shape({ ...WHICH, clientId: NAME }, { clientSecret: TEXT, hosts: Type.Array(NAME), port: PORT }),
      subject: aboutModule,
      async run({ module, id, clientId, clientSecret, port, ...given }) {
        const { oauth, item, hosts: suggested = [] } = declaredCredential(modules, module, id);
        if (!oauth)
          throw new VyreError(
            "bad_input",
            `${module}/${id} is a key, not a sign-in. Store it with: vyre vault set ${module}/${id}`,
          );
        const hosts = (given.hosts ?? suggested).map(checkHostPattern);
        const redirect = await listen(`${module}/${id}`, port);
        const client = { clientId: clientId.trim(), clientSecret: clientSecret?.trim(), redirectUri: redirect.uri };
        const signIn = beginSignIn(oauth, client, transport, now);
        const done = redirect.wait(signIn.state, async (query) => {
          const grant = await signIn.finish(query);
          // The module may have been removed meanwhile.
          declaredCredential(modules, module, id);
          return vault.signIn({ module, id: item, hosts, grant });
        });
        keep(`${module}/${id}`, redirect, done);
        return { url: signIn.url, redirectUri: redirect.uri };
      },
    }),
    /** Answers when the last sign-in that was started has ended. */
    "vault.login.wait": harmless(shape(WHICH), async ({ module, id }) => ({
      credential: (await ended(`${module}/${id}`)) as Credential,
    })),
    /** The same for a remote MCP server: an installed one, or the one at `url` that is about to be staged. */
    "server.login": operation({
      input: shape({ name: NAME }, { url: NAME, clientId: NAME, clientSecret: TEXT, scope: NAME, port: PORT }),
      subject: ({ name }) => ({ module: name }),
      async run({ name, port, ...given }) {
        const redirect = await listen(name, port);
        const signIn = await modules.signIn(name, { ...given, redirectUri: redirect.uri }).catch((error: unknown) => {
          redirect.close();
          throw error;
        });
        keep(name, redirect, redirect.wait(signIn.state, signIn.finish));
        return { url: signIn.authorizeUrl, redirectUri: redirect.uri };
      },
    }),
    "server.login.wait": harmless(shape({ name: NAME }), ({ name }) => ended(name).then(() => ({ signedIn: name }))),
    /** Forgets the tokens. The vendor's own list of sessions is the place to revoke them. */
    "server.logout": operation({
      input: shape({ name: NAME }),
      subject: ({ name }) => ({ module: name }),
      run: ({ name }) => ({ signedOut: modules.signOut(name) }),
    }),
  };
}
