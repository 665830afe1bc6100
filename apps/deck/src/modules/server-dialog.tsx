import { toFailure, VyreError } from "@vyre/contract";
import type { Input as InputOf } from "@vyre/daemon/client";
import type { Staged } from "@vyre/installer";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { Dialog } from "../ui/dialog.js";
import { Form, Input, Lines, typed, typedLines } from "../ui/form.js";
import { Select } from "../ui/select.js";
import { Install } from "./install-dialog.js";
import { SignInLink } from "./sign-in.js";

type Server = InputOf<"server.stage">;

const PLACES = ["here, walled", "at the vendor"] as const;

function variableOf(line: string): [string, string] {
  const [, name, value = ""] = /^([^=\s]+)\s*=\s*(.*)$/.exec(line) ?? [];
  if (!name) throw new VyreError("bad_input", "Write each variable as NAME=value.");
  return [name, value];
}

async function serverOf(data: FormData, isRemote: boolean): Promise<Server> {
  const named = { name: typed(data, "name") ?? "", source: typed(data, "source") ?? "" };
  if (isRemote) {
    const { source, keys } = await perform("server.keysInUrl", { url: named.source });
    const token = typed(data, "token");
    const all = [...keys, ...(token ? [{ variable: "ACCESS_TOKEN", value: token }] : [])];
    const secrets = Object.fromEntries(all.flatMap(({ variable, value }) => (value ? [[variable, value]] : [])));
    return { ...named, source, keys: all.map(({ variable }) => variable), secrets };
  }
  const words = (field: string): string[] =>
    typed(data, field)
      ?.split(/[\s,]+/)
      .filter(Boolean) ?? [];
  return {
    ...named,
    keys: words("keys"),
    hosts: words("hosts"),
    args: typedLines(data, "args"),
    folders: typedLines(data, "folders"),
    env: Object.fromEntries(typedLines(data, "env").map(variableOf)),
  };
}

function Arrivals({ name }: { name: string }) {
  const { progress } = useRead("server.progress", { name }, [], { everyMs: 300 }).data ?? {};
  return <progress aria-label="Packages" max={progress?.total} value={progress?.done} />;
}

/** Fetches an MCP server or asks a remote one what it offers, shows its card, and installs it. */
export function ServerDialog({ onClose }: { onClose(): void }) {
  const [place, setPlace] = useState<(typeof PLACES)[number]>(PLACES[0]);
  const [checking, setChecking] = useState<{ name: string; signInAt?: string }>();
  const [checked, setChecked] = useState<{ staged: Staged; server: Server }>();
  const isRemote = place === "at the vendor";

  async function stage(server: Server): Promise<Staged> {
    const { name, source: url } = server;
    setChecking({ name });
    return perform("server.stage", server).catch(async (error: unknown) => {
      if (toFailure(error).code !== "signed_out") throw error;
      setChecking({ name, signInAt: (await perform("server.login", { name, url })).url });
      await perform("server.login.wait", { name });
      return perform("server.stage", server);
    });
  }
  async function check(data: FormData): Promise<void> {
    const server = await serverOf(data, isRemote);
    setChecked({ server, staged: await stage(server).finally(() => setChecking(undefined)) });
  }
  async function storeKeys({ name, secrets = {} }: Server): Promise<void> {
    for (const [id, secret] of Object.entries(secrets)) await perform("vault.set", { module: name, id, secret });
    onClose();
  }
  function cancel(): void {
    if (checked) perform("module.discard", { id: checked.staged.id }).catch(() => {});
    onClose();
  }

  return (
    <Dialog title="Add an MCP server" onClose={cancel}>
      <div class="padded">
        {checked ? (
          <Install staged={checked.staged} onCancel={cancel} onDone={() => storeKeys(checked.server)} />
        ) : (
          <Form submit="Check it" working="Nothing is installed until you have seen its card" focus onSubmit={check}>
            <div class="filters">
              <Input name="name" label="Name" placeholder="notes" help="The prefix of its tools." />
              <Select label="It runs" options={PLACES} value={place} onChange={setPlace} />
            </div>
            {isRemote ? (
              <div key="remote" class="stack">
                <Input name="source" label="URL" placeholder="https://mcp.notes.example/mcp" />
                <Input name="token" label="Token" secret optional help="Leave it out if the server has you sign in." />
              </div>
            ) : (
              <div key="local" class="stack">
                <Input name="source" label="Package, folder or tarball" placeholder="npm:@juniper/notes-server" />
                <Input
                  name="keys"
                  label="Variables for its keys"
                  optional
                  placeholder="NOTES_TOKEN"
                  help="It finds a placeholder there. You store the real key next."
                />
                <Input
                  name="hosts"
                  label="Hosts"
                  optional
                  placeholder="api.notes.example"
                  help="If it tries another, you are asked."
                />
                <details>
                  <summary>Arguments, variables and folders</summary>
                  <div class="stack">
                    <Lines name="args" label="Arguments" />
                    <Lines name="env" label="Variables that are no secret" help="As NAME=value." />
                    <Lines name="folders" label="Folders" help="Whole paths. Add :rw to let it change one." />
                  </div>
                </details>
              </div>
            )}
            {checking?.signInAt ? (
              <SignInLink url={checking.signInAt} />
            ) : (
              checking && <Arrivals name={checking.name} />
            )}
          </Form>
        )}
      </div>
    </Dialog>
  );
}
