import type { Client, Tool } from "@modelcontextprotocol/client";
import { type Result, toFailure } from "@vyre/contract";
import type { Transport } from "@vyre/egress";
import type { Driver } from "@vyre/host";
import { bodyOf, changed, pipeline, placeholderOf, type Stage } from "@vyre/outbound";
import { checkTools, forward, type Offer } from "../forward.js";
import { expand, isHeld, type Server, type Survey, toolFor } from "../server.js";
import { checkWrite } from "../session/outcomes.js";
import { createSessions } from "../session/sessions.js";
import { chosenTools, survey } from "../survey.js";
import { dialRemote, type Remote, SILENCE_MS } from "./dial.js";
import { beginSignIn, type GrantStore, type SignIn, type SignInOptions, signedIn } from "./sign-in.js";

/** A remote server, which may not have been asked for its tools yet. */
export type Addressed = Pick<Server, "name" | "url" | "grants"> & Partial<Survey>;

/** What a remote server's requests pass on their way out. They enter after the Gate, which has decided the call. */
export interface Way {
  /** Swaps the placeholders of its keys, and scrubs them from the answers. */
  keys: Stage;
  signIn: GrantStore;
  transport: Transport;
}

const SURVEY_MS = 60_000;

/** Whether a request changes nothing, so that it may share a connection, and be made again if that had closed. */
async function isRead(server: Addressed, request: Request): Promise<boolean> {
  if (request.method !== "POST") return request.method === "GET";
  const { method, params } = JSON.parse(String(await bodyOf(request)));
  const tool = server.tools?.find(({ name }) => name === params?.name);
  return method !== "tools/call" || (tool !== undefined && !isHeld(server, tool));
}

function remoteOf(server: Addressed, { keys, signIn, transport }: Way): { mcp: Remote; oauth: Remote } {
  const { name, grants } = server;
  const placeholders = Object.fromEntries(grants.keys.map(({ variable }) => [variable, placeholderOf(variable)]));
  const url = expand(server.url ?? "", placeholders);
  const headers = Object.fromEntries(
    Object.entries(grants.headers ?? {}).map(([key, text]) => [key, expand(text, placeholders)]),
  );
  const oauth = { name, url, headers, send: pipeline([keys], transport) };
  const withSignIn =
    grants.keys.length > 0 ? [] : [signedIn(oauth, signIn, `The person signs in with: vyre mcp login ${name}`)];
  const stages = [...withSignIn, keys];
  const send = pipeline(stages, async (request) =>
    transport(changed(request, {}), { read: await isRead(server, request), timeoutMs: SILENCE_MS }),
  );
  return { mcp: { ...oauth, send }, oauth };
}

/** Starts MCP's OAuth sign-in to a remote server. The grant is stored when it finishes. */
export async function signInTo(server: Addressed, way: Way, options: SignInOptions): Promise<SignIn<void>> {
  const { finish, ...page } = await beginSignIn(remoteOf(server, way).oauth, options);
  return { ...page, finish: async (query) => way.signIn.write(await finish(query)) };
}

/** Asks a remote server what it offers. @throws `signed_out`, `denied` or `unreachable` */
export async function surveyRemote(
  server: Addressed,
  way: Way,
): Promise<Survey & { version?: string; description?: string }> {
  const sessions = createSessions(server.name, dialRemote(remoteOf(server, way).mcp));
  try {
    return await sessions.use((session) =>
      session.attempt("read", async (client) => {
        const { version, title, description = title } = client.getServerVersion() ?? {};
        return { version, description, ...(await survey(client, server.grants, { timeout: SURVEY_MS })) };
      }),
    );
  } finally {
    await sessions.close();
  }
}

/** Runs a remote MCP server as a module. It connects at the first call, so a vendor's outage is never a crash. */
export function remoteDriver(server: Server, way: Way, onOffer: (offer: Offer) => void): Driver {
  return (_placement, host) => {
    const sessions = createSessions(server.name, dialRemote(remoteOf(server, way).mcp));
    let checked: { live: Tool[]; withheld: string[] } | undefined;
    let calls = 0;
    let hasEnded = false;
    let leave = () => {};

    function withheldIn(live: Tool[]): string[] {
      if (checked?.live !== live)
        checked = { live, withheld: checkTools(server, chosenTools(live, server.grants), host, onOffer) };
      return checked.withheld;
    }

    return {
      get busy() {
        return calls > 0;
      },
      exited: new Promise<void>((resolve) => {
        leave = resolve;
      }),
      start: async () => undefined,
      async confirm() {
        const list = (client: Client) => client.listTools(undefined, { cacheMode: "bypass" });
        await sessions
          .use((session) => session.attempt("read", list))
          .catch((thrown) => ["locked", "signed_out"].includes(toFailure(thrown).code) && Promise.reject(thrown));
      },
      async call(tool, input, meta, run) {
        const recorded = server.tools.find(({ name }) => `${server.name}.${name}` === tool);
        const kind = recorded && isHeld(server, recorded) ? "write" : "read";
        calls++;
        try {
          return await sessions.use(async (session): Promise<Result> => {
            if (recorded && withheldIn(await session.tools()).includes(tool)) {
              const fix = `The person reviews it with: vyre mcp allow ${server.name}`;
              return {
                error: { code: "withheld", message: `${tool} has changed at the vendor, and did not run. ${fix}` },
              };
            }
            const result = await session.attempt(kind, (client) =>
              forward(client, server, { tool, input, meta, run }, {}),
            );
            if (kind === "write" && result.error) checkWrite(server.name, result.error.message);
            return result;
          });
        } catch (thrown) {
          const { code, message } = toFailure(thrown);
          if (!meta.signal.aborted) host.output(message, "stderr");
          const isMissing = code === "vendor_error" && tool === toolFor(server.name, "resources/read");
          return { error: { code: isMissing ? "not_found" : code, message } };
        } finally {
          calls--;
        }
      },
      stop: () => sessions.close().then(() => undefined),
      kill(reason) {
        if (hasEnded) return;
        hasEnded = true;
        host.ended(reason);
        void sessions.close().then(leave);
      },
    };
  };
}
