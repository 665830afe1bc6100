import type { CallToolResult, Tool } from "@modelcontextprotocol/client";
import { boundedJson, isRecord, parseJson, type Result, toFailure, VyreError } from "@vyre/contract";
import { createTransport } from "@vyre/egress";
import { redactor } from "@vyre/outbound";
import { callOnce, textOf } from "../forward.js";
import { dialRemote, SILENCE_MS } from "../remote/dial.js";
import { checkWrite, mayHaveRun } from "../session/outcomes.js";
import type { Dial, Session } from "../session/session.js";
import { createSessions } from "../session/sessions.js";
import { dialCommand } from "./command.js";
import { type ConnectionOptions, checkOptions } from "./options.js";
import { dialWalled, type Seen } from "./walled.js";

/** A vendor's MCP server. It connects on first use, and again after it has been idle or has failed. */
export interface Connection {
  /** Whether the vendor marks the tool `readOnlyHint`. It rejects, with the cause, when the vendor cannot be asked. */
  isRead(tool: string): Promise<boolean>;
  /** Runs the call at most once. It never rejects. `outcome_unknown` says that it may have run. */
  call(tool: string, input?: unknown): Promise<Result>;
  /** Ends the connection and its child process for good. */
  close(): Promise<void>;
}

const TIMEOUT_MS = 45_000;
/** How much of what a program printed is shown when it fails. A stack trace must not push its message out. */
const LAST_LINES = 8;

/** A result as data: its structured content, else its text (parsed, if it is a JSON object or list), else its blocks. */
function dataOf(result: CallToolResult): unknown {
  const { content, structuredContent } = result;
  const text = textOf(result);
  if (structuredContent !== undefined) return structuredContent;
  if (content.length === 0) return null;
  if (content.some(({ type }) => type !== "text")) return content;
  try {
    return /^\s*[[{]/.test(text) ? parseJson(text) : text;
  } catch {
    return text;
  }
}

/** Takes a secret out of every key and string, since a server may echo what it was given. */
function without(redact: (text: string) => string, value: unknown): unknown {
  if (typeof value === "string") return redact(value);
  if (Array.isArray(value)) return value.map((item) => without(redact, item));
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [redact(key), without(redact, item)]))
    : value;
}

/**
 * Describes a connection to a vendor. Nothing is started until it is used.
 *
 * @throws `bad_input` when the options could not work, or would expose the token.
 */
export function createConnection(options: ConnectionOptions): Connection {
  checkOptions(options);
  const { name, token, idleMs, timeoutMs: timeout = TIMEOUT_MS } = options;
  const redact = redactor(token ? [token] : []);
  const calls = new Set<Seen>();
  let printed: string[] = [];

  function output(line: string): void {
    const clean = redact(line).slice(0, 500);
    options.log?.(clean);
    if (!/^\s*(at |$)/.test(clean)) printed = [...printed, clean].slice(-LAST_LINES);
  }

  const dial: Dial = (shake) => {
    printed = [];
    if ("walled" in options) return dialWalled(options, token, calls, output)(shake);
    if (!("url" in options)) return dialCommand(options, token, output)(shake);
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const { url, transport = createTransport() } = options;
    // The person typed the URL, so it may be private.
    const send = (request: Request) => transport(request, { trusted: true, timeoutMs: SILENCE_MS });
    return dialRemote({ name, url, headers, send })(shake);
  };
  const sessions = createSessions(name, dial, idleMs);

  function explained(thrown: unknown): VyreError {
    const { code, message } = toFailure(thrown);
    const isBroken = printed.length > 0 && ["unreachable", "outcome_unknown"].includes(code);
    return new VyreError(code, redact(isBroken ? `${message}. It last printed:\n${printed.join("\n")}` : message));
  }

  async function run(session: Session, tool: Tool, input: Record<string, unknown>): Promise<CallToolResult> {
    const kind = tool.annotations?.readOnlyHint === true ? "read" : "write";
    const seen: Seen = { refusals: new Set(), hasWritten: false };
    calls.add(seen);
    const result = await session
      .attempt(kind, (client) => callOnce(client, tool, input, { timeout }))
      .finally(() => calls.delete(seen));
    if (!result.isError) return result;
    const said = [textOf(result) || "the tool failed", ...seen.refusals].join("\n");
    if (kind === "write") checkWrite(name, said);
    throw kind === "write" && seen.hasWritten
      ? mayHaveRun(name, said)
      : new VyreError("vendor_error", `${name} said: ${said}`);
  }

  async function call(wanted: string, input: unknown): Promise<unknown> {
    if (!isRecord(input)) throw new VyreError("bad_input", "the input of a vendor's tool must be an object");
    boundedJson(input, "the input");
    const result = await sessions.use(async (session) => {
      const tool = (await session.tools(wanted)).find((listed) => listed.name === wanted);
      if (tool) return run(session, tool, input);
      throw new VyreError("no_such_tool", `${name} has no tool ${JSON.stringify(wanted)}. Check the name in its docs`);
    });
    const data = dataOf(result);
    boundedJson(data, `the call ran, but the reply of ${name}`);
    return token ? without(redact, data) : data;
  }

  return {
    async isRead(wanted) {
      const tools = await sessions
        .use((session) => session.tools(wanted))
        .catch((error) => Promise.reject(explained(error)));
      return tools.find((tool) => tool.name === wanted)?.annotations?.readOnlyHint === true;
    },
    call: (tool, input = {}) =>
      call(tool, input).then(
        (data) => ({ data }),
        (error) => ({ error: toFailure(explained(error)) }),
      ),
    close: sessions.close,
  };
}
