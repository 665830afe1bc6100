// Runs behind the wall, before a server. It guards nothing: the wall does. It only gives the server's requests a way out.
import { AsyncLocalStorage } from "node:async_hooks";
import childProcess from "node:child_process";
import module from "node:module";
import { basename } from "node:path";
import { intercept } from "@vyre/intercept";
import { connect } from "@vyre/sandbox/child";
import type { FromServer, ToServer } from "./local/protocol.js";

const host = connect();
const tell = (message: FromServer): void => host.send(message);
const calls = new AsyncLocalStorage<number | undefined>();
const waiting = new Map<number, (answer: ToServer) => void>();
let lastId = 0;

/** Runs what each line of input sets off under that request's id, so that a card can show the call behind a write. */
function followCalls({ stdin } = process): void {
  const push = stdin.push.bind(stdin);
  let id: number | undefined;
  let isLineStart = true;
  stdin.push = (chunk: Buffer | null): boolean => {
    if (!chunk?.length) return push(chunk);
    let wantsMore = true;
    for (let from = 0, to = 0; from < chunk.length; from = to) {
      to = chunk.indexOf("\n", from) + 1 || chunk.length;
      if (isLineStart) id = Number(/^\{"id":(\d+)/.exec(chunk.toString("latin1", from, from + 24))?.[1]) || undefined;
      isLineStart = chunk[to - 1] === 10;
      wantsMore = calls.run(id, push, chunk.subarray(from, to));
    }
    return wantsMore;
  };
}

function settle(id: number, answer?: ToServer): void {
  if (answer) waiting.get(id)?.(answer);
  waiting.delete(id);
  // With nothing to wait for, a server that has finished may end, as it would anywhere else.
  host.keepAlive(waiting.size > 0);
}

async function send(request: Request): Promise<Response> {
  const { method, url, redirect, signal } = request;
  const [id, during, headers] = [++lastId, calls.getStore(), Object.fromEntries(request.headers)];
  const base64 = request.body ? Buffer.from(await request.arrayBuffer()).toString("base64") : undefined;
  signal.throwIfAborted();
  const answer = await new Promise<ToServer>((resolve) => {
    waiting.set(id, resolve);
    host.keepAlive(true);
    tell({ do: "fetch", id, during, redirect, request: { method, url, headers, base64 } });
    // Through `request`, which keeps it alive: a signal follows its source only while its Request lives.
    signal.addEventListener("abort", () => {
      if (!waiting.has(id) || !request.signal.aborted) return;
      tell({ do: "abort", id });
      settle(id, { id, error: { code: "aborted", message: "the request was aborted" } });
    });
  });
  if ("error" in answer) throw Object.assign(new Error(answer.error.message), { code: answer.error.code });
  const body = [204, 205, 304].includes(answer.status) ? null : Buffer.from(answer.base64, "base64");
  const redirected = answer.url !== url;
  return Object.defineProperties(new Response(body, answer), {
    url: { value: answer.url },
    redirected: { value: redirected },
  });
}

/** Node's own refusals name neither the program nor the package that wanted it. */
function explain(owner: object, key: string, describe: (...args: unknown[]) => string): void {
  const original = Reflect.get(owner, key);
  const explained = new Proxy(original, {
    apply(target, self, args) {
      try {
        return Reflect.apply(target, self, args);
      } catch (error) {
        const what = describe(...args);
        tell({ do: "needs", what });
        throw Object.assign(error as Error, { message: `${what} cannot run behind Vyre's wall` });
      }
    },
  });
  Reflect.set(owner, key, explained);
}

const programIn = (command: unknown): string => `a child process (${basename(String(command).split(" ")[0] ?? "")})`;
for (const key of ["spawn", "spawnSync", "exec", "execSync", "execFile", "execFileSync", "fork"])
  explain(childProcess, key, programIn);
explain(process, "dlopen", (_exports, file) => `a native addon (${String(file).split("node_modules/").at(-1)})`);

// Loader hooks run in a worker thread, which the wall forbids. Servers register them for tracing, and work without.
module.register = (hooks) => console.error(`Vyre skipped the loader hooks ${String(hooks).slice(0, 200)}`);

host.onMessage((answer) => settle((answer as ToServer).id, answer as ToServer));
host.keepAlive(false);
followCalls();
intercept(() => send);
