import type { CallToolResult, Client, RequestOptions, Tool } from "@modelcontextprotocol/client";
import { type McpMethod, type Meta, type Result, VyreError } from "@vyre/contract";
import type { HostSide, Run } from "@vyre/host";
import { type Server, toolFor } from "./server.js";
import { differing } from "./survey.js";

/** Something that a server wants and its card does not allow. Only the person can accept it. */
export type Offer =
  /** `keys` are those whose placeholders the refused request carried. */
  | { host: string; keys: string[] }
  /** All of its tools as they are now, or `undefined` when none is new or changed. */
  | { tools: Tool[] | undefined };

/** The host keeps the time. This is the longest that a timer can wait. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** Withholds each recorded tool that the server now describes otherwise, or has dropped, and offers the change. */
export function checkTools(server: Server, live: Tool[], host: HostSide, onOffer: (offer: Offer) => void): string[] {
  const withheld = differing(server.tools, live).map((tool) => `${server.name}.${tool}`);
  host.withhold(withheld);
  onOffer({ tools: withheld.length > 0 || live.length !== server.tools.length ? live : undefined });
  return withheld;
}

/** The text of a result's text blocks. */
export const textOf = ({ content }: CallToolResult): string =>
  content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");

/** Calls a tool. Given the definition, the SDK neither sends twice nor throws over a result that does not fit its schema. */
export function callOnce(
  client: Client,
  { outputSchema: _unchecked, ...toolDefinition }: Tool,
  input: Record<string, unknown>,
  options: RequestOptions,
): Promise<CallToolResult> {
  return client.callTool({ name: toolDefinition.name, arguments: input }, { ...options, toolDefinition });
}

/** Runs a request with a signal that aborts when the caller cancels, or the call runs out of time. */
function cancellable<Value>(run: Run, request: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
  const control = new AbortController();
  const cancel = () => control.abort();
  run.onGiveUp = cancel;
  if (run.isGivenUp || run.cancel?.aborted) cancel();
  run.cancel?.addEventListener("abort", cancel);
  return request(control.signal).finally(() => run.cancel?.removeEventListener("abort", cancel));
}

/**
 * Passes one call on, with its progress and cancellation, and gives the server's result whole as the data.
 * @throws what the SDK throws.
 */
export async function forward(
  client: Client,
  server: Server,
  call: { tool: string; input: unknown; meta: Meta; run: Run },
  options: RequestOptions,
): Promise<Result> {
  const { meta, run } = call;
  const [name, params] = [call.tool.slice(server.name.length + 1), call.input as Record<string, unknown>];
  const how: RequestOptions = {
    timeout: NO_TIMEOUT,
    onprogress: ({ progress, total, message }) => meta.progress(progress, total, message),
    ...options,
  };
  const tool = server.tools.find((recorded) => recorded.name === name);
  if (!tool) {
    const method = (Object.keys(server.serves) as McpMethod[]).find((each) => toolFor(server.name, each) === call.tool);
    if (!method) throw new VyreError("no_such_tool", `${server.name} has no ${name}`);
    return { data: await cancellable(run, (signal) => client.request({ method, params }, { ...how, signal })) };
  }
  const result = await cancellable(run, (signal) => callOnce(client, tool, params, { ...how, signal }));
  // An agent's client reads `isError`. The Gate, the person and other modules know a failure only as an error.
  const isFailure = result.isError && (meta.gate !== undefined || meta.who !== "agent");
  return isFailure ? { error: { code: "tool_error", message: textOf(result) || "the tool failed" } } : { data: result };
}
