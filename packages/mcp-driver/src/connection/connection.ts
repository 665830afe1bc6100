import type { CallToolResult } from "@modelcontextprotocol/client";
import { boundedJson, isRecord, parseJson, type Result, toFailure, VyreError } from "@vyre/contract";
import { createTransport } from "@vyre/egress";
import { redactor, type Send } from "@vyre/outbound";
import { dialRemote } from "../remote/dial.js";
import { textsOf } from "../session/outcomes.js";
import type { Dial } from "../session/session.js";
import { createSessions } from "../session/sessions.js";
import { dialCommand } from "./command.js";
import { type ConnectionOptions, checkOptions } from "./options.js";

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

/** The person typed the URL, so it may be private. A session's stream may be silent for as long as it lasts. */
function direct(): Send {
  const transport = createTransport();
  return (request) => transport(request, { trusted: true, timeoutMs: 3_600_000 });
}

/** A result as data: its structured content, else its text (parsed, if it is a JSON object or list), else its blocks. */
function dataOf(name: string, result: CallToolResult): unknown {
  const { content, structuredContent, isError } = result;
  const texts = textsOf(result);
  const text = texts.join("\n");
  if (isError) throw new VyreError("vendor_error", `${name} said: ${text || "the tool failed"}`);
  if (structuredContent !== undefined) return structuredContent;
  if (content.length === 0) return null;
  if (texts.length < content.length) return content;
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
  let printed: string[] = [];

  function output(line: string): void {
    const clean = redact(line).slice(0, 500);
    options.log?.(clean);
    if (!/^\s*(at |$)/.test(clean)) printed = [...printed, clean].slice(-LAST_LINES);
  }

  const dial: Dial = (shake) => {
    printed = [];
    if (!("url" in options)) return dialCommand(options, token, output)(shake);
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    return dialRemote({ name, url: options.url, headers, send: options.send ?? direct() })(shake);
  };
  const sessions = createSessions(name, dial, idleMs);

  function explained(thrown: unknown): VyreError {
    const { code, message } = toFailure(thrown);
    const isBroken = printed.length > 0 && ["unreachable", "outcome_unknown"].includes(code);
    return new VyreError(code, redact(isBroken ? `${message}. It last printed:\n${printed.join("\n")}` : message));
  }

  async function call(wanted: string, input: unknown): Promise<unknown> {
    if (!isRecord(input)) throw new VyreError("bad_input", "the input of a vendor's tool must be an object");
    boundedJson(input, "the input");
    const result = await sessions.use(async (session) => {
      const tool = (await session.tools(wanted)).find((listed) => listed.name === wanted);
      if (tool) return session.call(tool, input, { timeout, isRead: tool.annotations?.readOnlyHint === true });
      throw new VyreError("no_such_tool", `${name} has no tool ${JSON.stringify(wanted)}. Check the name in its docs`);
    });
    const data = dataOf(name, result);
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
