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

/** Signing a module in to a vendor with OAuth. `closing` gives up whatever still waits. */
export function loginOperations(
  { vault, modules, transport, now }: Pick<Core, "vault" | "modules" | "transport" | "now">,
  closing: AbortSignal,
) {
  const waiting = new Map<string, { redirect: Redirect; done: Promise<Credential> }>();

  return {
    /** Gives the page that the person opens. The grant is stored as soon as their browser comes back. */
    "vault.login": operation({
      input: shape(
        { ...WHICH, clientId: NAME },
        { clientSecret: TEXT, hosts: Type.Array(NAME), port: Type.Integer({ minimum: 1, maximum: 65_535 }) },
      ),
      subject: aboutModule,
      async run({ module, id, clientId, clientSecret, port, ...given }) {
        const { oauth, item, hosts: suggested = [] } = declaredCredential(modules, module, id);
        if (!oauth)
          throw new VyreError(
            "bad_input",
            `${module}/${id} is a key, not a sign-in. Store it with: vyre vault set ${module}/${id}`,
          );
        const hosts = (given.hosts ?? suggested).map(checkHostPattern);
        // Found out now, and not after the person has been through the vendor's pages.
        const { state, problem } = vault.status();
        if (problem) throw new VyreError(problem.code, problem.message);
        if (state === "locked") throw new VyreError("locked", "the vault is locked. Open it with: vyre vault unlock");

        waiting.get(`${module}/${id}`)?.redirect.close();
        const redirect = await catchRedirect(port);
        const client = { clientId: clientId.trim(), clientSecret: clientSecret?.trim(), redirectUri: redirect.uri };
        const signIn = beginSignIn(oauth, client, transport, now);
        const done = redirect.wait(signIn.state, async (query) => {
          const grant = await signIn.finish(query);
          // The module may have been removed meanwhile.
          declaredCredential(modules, module, id);
          return vault.signIn({ module, id: item, hosts, grant });
        });
        closing.addEventListener("abort", redirect.close);
        void done.catch(() => {}).then(() => closing.removeEventListener("abort", redirect.close));
        waiting.set(`${module}/${id}`, { redirect, done });
        return { url: signIn.url, redirectUri: redirect.uri };
      },
    }),
    /** Answers when the last sign-in that was started has ended. */
    "vault.login.wait": harmless(shape(WHICH), async ({ module, id }) => {
      const { done } = waiting.get(`${module}/${id}`) ?? {};
      if (!done) throw new VyreError("not_found", `no sign-in for ${module}/${id} has been started`);
      return { credential: await done };
    }),
  };
}
