import { isJSONRPCRequest, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { CommandVendor, HttpVendor } from "./options.js";

/** The JSON-RPC code with which a request is failed here when its stream ends unanswered. */
const STREAM_ENDED = -31999;

type Send = StreamableHTTPClientTransport["send"];

/** Left alone, the SDK waits out its whole timeout for a reply whose stream has already ended. */
class PromptHttpTransport extends StreamableHTTPClientTransport {
  override send(...[message, options]: Parameters<Send>): ReturnType<Send> {
    if (!isJSONRPCRequest(message) || message.method !== "tools/call") return super.send(message, options);
    // After a real reply this one has no request left to answer, and is dropped.
    const error = { code: STREAM_ENDED, message: "the stream ended before the reply" };
    const onRequestStreamEnd = () => this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }
}

export function httpTransport({ url }: HttpVendor, token: string | undefined): StreamableHTTPClientTransport {
  return new PromptHttpTransport(new URL(url), {
    requestInit: { headers: token ? { authorization: `Bearer ${token}` } : {} },
    redirectPolicy: "same-origin",
  });
}

export function commandTransport(vendor: CommandVendor, token: string | undefined): StdioClientTransport {
  const { command, args, cwd, env, tokenEnv } = vendor;
  return new StdioClientTransport({
    command,
    args,
    cwd,
    env: { ...env, ...(token && tokenEnv && { [tokenEnv]: token }) },
    // A server may print its token, and this process's own output goes to a log.
    stderr: "ignore",
  });
}
