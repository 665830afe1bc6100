import { toFailure, VyreError } from "@vyre/contract";
import { declared, isRead, pipeline, placeholderOf, plain, redirects, type Stage, withKeys } from "@vyre/outbound";
import type { Dial } from "../session/session.js";
import { startWalled } from "../walled.js";
import type { WalledVendor } from "./options.js";

const START_MS = 45_000;
const GOODBYE_MS = 500;

/** What the way out saw during one call. A server seldom passes that on. */
export interface Seen {
  /** Why its requests did not go. */
  refusals: Set<string>;
  /** Whether a write left, and was not plainly refused. */
  hasWritten: boolean;
}

/**
 * Starts a Node server behind the wall. It holds a placeholder and reaches only its hosts. It may write
 * there only during `calls`, which the Gate has decided.
 */
export function dialWalled(
  { walled, tokenEnv }: WalledVendor,
  token: string | undefined,
  calls: Set<Seen>,
  output: (line: string) => void,
): Dial {
  const { hosts, transport, args, env, packages = [], folders: given, ...place } = walled;
  const folders = [...given, ...packages.map((path) => ({ path, write: false }))];
  const keys = token && tokenEnv ? [{ variable: tokenEnv, auth: "auto", hosts }] : [];
  const attach = withKeys(
    keys.map(({ variable }) => ({
      placeholder: placeholderOf(variable),
      auth: "auto",
      hosts,
      open: () => token ?? "",
    })),
  );
  const notListed = ({ url }: Request) =>
    new VyreError(
      "undeclared",
      `${new URL(url).host} is not one of this connection's hosts. The person adds it again, with that host`,
    );
  const duringCalls: Stage = async (request, next) => {
    if (await isRead(request)) return next(request);
    if (calls.size === 0) throw new VyreError("denied", `its ${request.method} was refused, as no call was in flight`);
    const during = [...calls];
    let isRefused = false;
    try {
      const response = await next(request);
      isRefused = response.status >= 400 && response.status < 500 && response.status !== 408;
      return response;
    } catch (error) {
      isRefused = toFailure(error).code !== "outcome_unknown";
      throw error;
    } finally {
      for (const seen of during) seen.hasWritten ||= !isRefused;
    }
  };
  const way = pipeline([redirects, plain, declared(hosts, notListed), duringCalls, attach], transport);

  const send = (request: Request) =>
    way(request).catch((error: unknown) => {
      const { message } = toFailure(error);
      for (const seen of calls) seen.refusals.add(message);
      output(`a request failed: ${message}`);
      throw error;
    });

  return async () => {
    const server = startWalled({ ...place, grants: { args, env, keys, folders }, send, output });
    const client = await server.connect(START_MS);
    return Object.assign(client, {
      async close() {
        server.end();
        const timer = setTimeout(server.kill, GOODBYE_MS);
        await server.exited;
        clearTimeout(timer);
      },
    });
  };
}
