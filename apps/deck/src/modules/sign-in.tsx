import type { CredentialEntry } from "@vyre/contract";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { Button } from "../ui/button.js";
import { Callout, Problem } from "../ui/callout.js";
import { Dialog } from "../ui/dialog.js";
import { Fact, Facts } from "../ui/fact.js";
import { Form, Input, typed } from "../ui/form.js";
import { toast } from "../ui/toasts.js";
import { useAct } from "../ui/use-act.js";
import { Text } from "../value/text.js";

/** A link, since a browser blocks a window that opens after a wait. It reads as where it really goes. */
export function SignInLink({ url }: { url?: string }) {
  if (!url || !/^https?:/.test(url)) return null;
  return (
    <Callout tone="wait">
      <a href={url} target="_blank" rel="noopener noreferrer">
        Sign in at {new URL(url).host}
      </a>
      , then come back here.
    </Callout>
  );
}

interface Props {
  module: string;
  entry: CredentialEntry;
  oauth: NonNullable<CredentialEntry["oauth"]>;
  onClose(): void;
}

/** Signs a module in with OAuth, once the person has seen the three hosts. */
export function SignInDialog({ module, entry: { id, hosts = [], help }, oauth, onClose }: Props) {
  const [url, setUrl] = useState<string>();
  async function signIn(data: FormData): Promise<void> {
    const client = { clientId: typed(data, "clientId") ?? "", clientSecret: typed(data, "clientSecret") };
    setUrl((await perform("vault.login", { module, id, hosts, ...client })).url);
    await perform("vault.login.wait", { module, id }).finally(() => setUrl(undefined));
    toast(`Signed ${module}/${id} in`);
    onClose();
  }
  return (
    <Dialog title={`Sign in for ${module}/${id}`} onClose={onClose}>
      <div class="padded">
        <Form submit="Continue" working="Waiting for you to sign in" focus onSubmit={signIn}>
          <dl class="fields">
            <Fact name="You sign in at">{new URL(oauth.authorizeUrl).host}</Fact>
            <Fact name="Tokens come from">{new URL(oauth.tokenUrl).host}</Fact>
            <Facts name="They go only to" lines={hosts} />
            <Facts
              name="It asks for"
              lines={oauth.scopes.length > 0 ? oauth.scopes : ["the vendor's default access"]}
            />
            <Fact name="The module says">
              {help && (
                <q>
                  <Text>{help}</Text>
                </q>
              )}
            </Fact>
          </dl>
          <Input
            name="clientId"
            label="Client id"
            help="Of your own app at the vendor, with the redirect http://127.0.0.1:47713/callback"
          />
          <Input name="clientSecret" label="Client secret" secret optional />
          <SignInLink url={url} />
        </Form>
      </div>
    </Dialog>
  );
}

/** Renews a remote server's sign-in. */
export function SignInAgain({ name }: { name: string }) {
  const [url, setUrl] = useState<string>();
  const { busy, failure, run } = useAct();
  async function signIn(): Promise<void> {
    setUrl((await perform("server.login", { name })).url);
    await perform("server.login.wait", { name }).finally(() => setUrl(undefined));
    toast(`Signed in to ${name}`);
  }
  return (
    <div class="section">
      <div class="row">
        <Button busy={busy} onClick={() => run(signIn)}>
          Sign in again
        </Button>
      </div>
      <SignInLink url={url} />
      <Problem failure={failure} />
    </div>
  );
}
