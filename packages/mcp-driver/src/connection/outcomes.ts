import { type CallToolResult, ProtocolError, SdkHttpError } from "@modelcontextprotocol/client";
import { type Failure, type Result, toFailure } from "@vyre/contract";

/** The JSON-RPC errors that a server gives before it runs a tool. */
const REFUSED_UNRUN = [-32700, -32600, -32601, -32602, -32020, -32021, -32022];

const statusOf = (error: unknown): number => (error instanceof SdkHttpError ? error.status : 0);

function reasonOf(error: unknown): string {
  const { cause } = Object(error) as { cause?: { code?: unknown } };
  return statusOf(error) ? `HTTP ${statusOf(error)}` : String(cause?.code ?? toFailure(error).message);
}

/** Why a connection could not be made. No call has been sent. */
export function connectFailure(name: string, error: unknown): Failure {
  if ([401, 403].includes(statusOf(error))) {
    return { code: "denied", message: `${name} refused the token. Store a valid one with: vyre connections add` };
  }
  const message = `could not connect to ${name}, so nothing was sent. Check its command or URL. It ended with: ${reasonOf(error)}`;
  return { code: "unreachable", message };
}

/** Why a call gave no result. Unless the vendor plainly refused it, it may have run. */
export function callFailure(name: string, error: unknown): Failure {
  const status = statusOf(error);
  if (status === 401 || status === 403) return connectFailure(name, error);
  if (status === 429) return { code: "rate_limited", message: `${name} is limiting calls. Try again later` };
  if ((status >= 400 && status < 500) || (error instanceof ProtocolError && REFUSED_UNRUN.includes(error.code))) {
    const message = `${name} refused the call. Check the input and try again. It said: ${reasonOf(error)}`;
    return { code: "vendor_error", message };
  }
  const message = `${name} may have run the call, so check there before repeating it. It ended with: ${reasonOf(error)}`;
  return { code: "outcome_unknown", message };
}

/** A result as data: its structured content, else its text (parsed, if it is a JSON object or list), else its blocks. */
export function fromResult(name: string, { content, structuredContent, isError }: CallToolResult): Result {
  const texts = content.flatMap((block) => (block.type === "text" ? [block.text] : []));
  const text = texts.join("\n");
  if (isError) return { error: { code: "vendor_error", message: `${name} said: ${text || "the tool failed"}` } };
  if (structuredContent !== undefined) return { data: structuredContent };
  if (content.length === 0) return { data: null };
  if (texts.length < content.length) return { data: content };
  try {
    return { data: /^\s*[[{]/.test(text) ? JSON.parse(text) : text };
  } catch {
    return { data: text };
  }
}
