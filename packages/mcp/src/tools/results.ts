import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/server";
import { type Account, type Answer, type Failure, isMedia, isRecord } from "@vyre/contract";
import { takeMedia } from "./media.js";

/** The held answer, which every output schema admits. */
export const HELD_SCHEMA = {
  type: "object",
  description: "The act waits for the person's approval",
  required: ["held"],
  properties: { held: { type: "string" }, message: { type: "string" } },
};

const HOLD_ID = /^hold-\d+$/;
/** Clients drop the connection at a 10 MB message, so a result larger than this is not sent in both forms. */
const MAX_REPEATED_CHARS = 2 ** 19;

const asText = (text: string): CallToolResult["content"] => [{ type: "text", text }];

/** Text only: the 1.x client checks structured content against the output schema even on an error. */
export function errorResult({ code, message }: Failure): CallToolResult {
  return { isError: true, content: asText(`${code}: ${message}`) };
}

/** The advice is in both forms, because some clients show the model only one of them. */
export function heldResult(held: string, account = "Nothing was sent.", link?: string): CallToolResult {
  const message =
    `${account} This waits for the person's approval as ${held}: tell them so${link ? `, and give them its card at ${link} to open` : ""}. Do not repeat the call. ` +
    `To learn what they decided, and the result, call gate_status with id ${held} and wait 50: it returns as soon as they have decided.`;
  return { content: asText(JSON.stringify({ held, message })), structuredContent: { held, message } };
}

/** The record of a call's writes comes first and decides, whatever the tool says of itself. */
function accounted({ outcome, text }: Account, result: CallToolResult, needsStructure = false): CallToolResult {
  const { content, structuredContent, isError: _, ...rest } = result;
  const told = { ...rest, content: [...asText(`${outcome}: ${text}`), ...content] };
  // Some clients show the model only structured content, so that goes only where a schema demands it.
  if (outcome === "done" && !needsStructure) return told;
  return outcome === "done" && structuredContent ? { ...told, structuredContent } : { ...told, isError: true };
}

/** The hold that a call waits as. A tool whose own write was held passes the hold on as its data. */
export function holdIn({ held, data }: Answer): string | undefined {
  if (held !== undefined) return held;
  if (!isRecord(data) || typeof data.held !== "string") return undefined;
  return HOLD_ID.test(data.held) && Object.keys(data).length === 1 ? data.held : undefined;
}

/**
 * A host's answer that is not held, as the result of `tools/call`.
 *
 * @param fitsOutput Present when the tool lists an output schema.
 */
export function toResult(answer: Answer, fitsOutput?: (data: unknown) => boolean): CallToolResult {
  const { account, ...bare } = answer;
  if (account) return accounted(account, toResult(bare, fitsOutput), fitsOutput !== undefined);
  if (answer.error) return errorResult(answer.error);

  const media: ContentBlock[] = [];
  const data = takeMedia(answer.data ?? null, media);
  if (isMedia(answer.data) && !fitsOutput) return { content: media };
  const result = dataResult(data, fitsOutput);
  return { ...result, content: [...result.content, ...media] };
}

function dataResult(data: unknown, fitsOutput?: (data: unknown) => boolean): CallToolResult {
  const text = typeof data === "string" ? data : JSON.stringify(data);
  // The client would throw on it, and the agent would conclude that the tool had not run.
  if (fitsOutput && !fitsOutput(data)) {
    const message = `the tool ran, so do not repeat it, but its result does not fit its output schema. It answered: ${text}`;
    return errorResult({ code: "bad_output", message });
  }
  if (!isRecord(data)) return { content: asText(text) };
  if (text.length <= MAX_REPEATED_CHARS) return { content: asText(text), structuredContent: data };
  if (!fitsOutput) return { content: asText(text) };
  return {
    content: asText("The result is large, so it is given as structured content only."),
    structuredContent: data,
  };
}

/** Another server's result without the protocol's own keys, which spoke of its connection to us. */
export function ownPart({
  _meta,
  resultType: _,
  ttlMs: _ttl,
  cacheScope: _scope,
  ...result
}: Record<string, unknown>): object {
  const kept = Object.entries(isRecord(_meta) ? _meta : {}).filter(
    ([key]) => !key.startsWith("io.modelcontextprotocol/"),
  );
  return kept.length > 0 ? { ...result, _meta: Object.fromEntries(kept) } : result;
}

/** The answer of an MCP server's tool: its own result, unless the call was refused. */
export function passResult(answer: Answer): CallToolResult {
  const { data, account } = answer;
  if (!isRecord(data) || !Array.isArray(data.content)) return toResult(answer);
  const result = ownPart(data) as CallToolResult;
  return account ? accounted(account, result, result.structuredContent !== undefined) : result;
}
