import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { CONTRACT_VERSION, toFailure, VyreError, visible } from "@vyre/contract";
import { bodyOf, fromStored, placeholderOf } from "@vyre/outbound";
import { spawnSandbox, type Wall } from "@vyre/sandbox";
import { lineTransport } from "./local/lines.js";
import type { FromServer, ToServer } from "./local/protocol.js";
import { expand, type Grants } from "./server.js";

/** A Node MCP server, what it is given, and who hears from it. */
export interface WalledOptions {
  wall: Wall;
  /** Its code, read-only to it. */
  dir: string;
  /** The file in `dir` that Node runs. */
  entry: string;
  /** Its own folder: `HOME`, `${DATA}` and its working folder. */
  data: string;
  grants: Pick<Grants, "args" | "env" | "keys" | "folders">;
  /** Its only network. `call` is the `relatedRequestId` of the MCP request that it says led to this. */
  send(request: Request, call: unknown): Promise<Response>;
  /** A line that it printed. */
  output(line: string, stream: string): void;
}

/** A server's process behind the wall. */
export interface Walled {
  readonly pid: number | undefined;
  /** Whether one of its HTTP requests is in flight. */
  readonly isSending: boolean;
  /** Resolves, with what happened and its last words, when the process is gone. */
  readonly exited: Promise<string>;
  /** Shakes hands with it. Call it once. @throws `unsupported` when it needs what the wall forbids, or `crashed`. */
  connect(timeoutMs: number): Promise<Client>;
  /** Closes its input, which asks it to end. */
  end(): void;
  kill(): void;
}

const KEPT_LINES = 40;

/** The line of a crash that says most: the error if there is one, and otherwise the last few. */
function gist(lines: string[]): string {
  const said = lines
    .map((line) => line.trim())
    .filter((line) => /\w/.test(line) && !/^(at |Node\.js v|code: )/.test(line));
  const error = said.findLast((line) => /^[\w :-]*Error\b[^(]*:/.test(line));
  // Node's refusals say what was refused only in these fields.
  const denied = said.flatMap((line) => /^(?:permission|resource): '(.+)',?$/.exec(line)?.[1] ?? []).slice(-2);
  const words = error ?? said.slice(-3).join(" ");
  return visible((error && denied.length > 0 ? `${words} (${denied.join(" ")})` : words).slice(0, 400));
}

/** A link put in a folder's place would lead the wall somewhere that the card does not show. */
function unmoved(path: string): string {
  if (existsSync(path) && realpathSync.native(path) === path) return path;
  throw new VyreError(
    "denied",
    `its folder ${path} is gone, or has become a link. Put it back, or add the server again`,
  );
}

function environment({ data, grants }: WalledOptions): { env: Record<string, string>; args: string[] } {
  const keys = Object.fromEntries(grants.keys.map(({ variable }) => [variable, placeholderOf(variable)]));
  const fill = (text: string) => expand(text, { DATA: data, ...keys });
  const given = Object.entries(grants.env).map(([name, value]) => [name, fill(value)]);
  const own = { HOME: data, TMPDIR: join(data, "tmp"), PATH: "", USER: "vyre" };
  mkdirSync(own.TMPDIR, { recursive: true });
  return { env: { ...own, ...keys, ...Object.fromEntries(given) }, args: grants.args.map(fill) };
}

/** Starts a Node MCP server, unchanged, behind the wall. Its keys are placeholders, and its only network is `send`. */
export function startWalled(options: WalledOptions): Walled {
  const { wall, dir, entry, data, grants } = options;
  const sending = new Map<unknown, AbortController>();
  const lastLines: string[] = [];
  let needs: string | undefined;
  let overflowed = false;

  function output(line: string, stream: string): void {
    if (lastLines.push(line) > KEPT_LINES) lastLines.shift();
    options.output(line, stream);
  }

  async function fetchFor({ id, during, redirect, request }: FromServer & { do: "fetch" }): Promise<ToServer> {
    const gaveUp = new AbortController();
    sending.set(id, gaveUp);
    try {
      const asked = fromStored(request, { redirect, signal: gaveUp.signal });
      const response = await options.send(asked, transport.related(during));
      const { status, statusText, url, headers } = response;
      const base64 = (await bodyOf(response)).toString("base64");
      return { id, status, statusText, url: url || asked.url, headers: [...headers], base64 };
    } catch (thrown) {
      return { id, error: toFailure(thrown) };
    } finally {
      sending.delete(id);
    }
  }

  const paths = (write: boolean) =>
    grants.folders.filter((folder) => folder.write === write).map(({ path }) => unmoved(path));
  const sandbox = spawnSandbox({
    wall,
    entry: join(dir, entry),
    preload: [fileURLToPath(new URL("../dist/server-preload.cjs", import.meta.url))],
    ...environment(options),
    read: [dir, ...paths(false)],
    write: data,
    edit: paths(true),
    stdio: true,
    onOutput: output,
    onMessage(given) {
      const message = given as FromServer;
      if (message.do === "fetch") fetchFor({ ...message, id: Number(message.id) }).then(sandbox.send);
      else if (message.do === "abort") sending.get(message.id)?.abort();
      else needs = visible(String(message.what).slice(0, 200));
    },
  });
  const transport = lineTransport(sandbox.stdin, sandbox.stdout, {
    onNoise: (line) => output(line.slice(0, 16_384), "stdout"),
    onOverflow() {
      overflowed = true;
      sandbox.kill();
    },
  });

  const exited = sandbox.exited.then(async ({ reason, message }) => {
    for (const request of sending.values()) request.abort();
    // An answer written just before it ended is still on its way through the stream.
    await new Promise(setImmediate);
    await transport.close();
    if (overflowed) return "it sent a message of over 32 MB";
    return reason === "exit" && lastLines.length > 0 ? `${message}, saying: ${gist(lastLines)}` : message;
  });

  return {
    get pid() {
      return sandbox.pid;
    },
    get isSending() {
      return sending.size > 0;
    },
    exited,
    async connect(timeout) {
      // Every local server takes the older handshake, and many ignore a probe for the newer one.
      const client = new Client(
        { name: "vyre", version: CONTRACT_VERSION },
        { versionNegotiation: { mode: "legacy" }, logger: {} },
      );
      const failure = await client.connect(transport, { timeout }).then(() => undefined, toFailure);
      if (!failure) return client;
      sandbox.kill();
      const [{ reason }, ending] = await Promise.all([sandbox.exited, exited]);
      // Some try such a thing, do without it, and then fail for another reason that they name.
      const isTheCause = lastLines.length === 0 || lastLines.some((line) => needs && line.includes(needs));
      if (needs && isTheCause)
        throw new VyreError("unsupported", `it needs ${needs}, which cannot run behind the wall`);
      const said = lastLines.length > 0 ? `. It said: ${gist(lastLines)}` : "";
      const unanswered = `it did not answer as an MCP server on its standard streams (${failure.message})${said}`;
      const why = reason === "killed" && !overflowed ? unanswered : ending;
      throw new VyreError("crashed", needs ? `${why}. It was refused ${needs}` : why);
    },
    end: () => void sandbox.stdin.end(),
    kill: sandbox.kill,
  };
}
