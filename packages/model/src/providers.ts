import type { ModelConfig } from "./config.js";
import { fetchWithOnly } from "./fetch.js";

/** A reply in either format. A server may leave the counts out. */
export interface Completion {
  text: string;
  inputTokens?: unknown;
  outputTokens?: unknown;
}

export type Complete = (prompt: string, maxTokens: number) => Promise<Completion>;

const MODEL_TIMEOUT_MS = 50_000;

/** The libraries get a stand-in for the key, which stops them from looking for one. A retry could be billed twice. */
function clientOptions({ timeoutMs = MODEL_TIMEOUT_MS }: ModelConfig, headers: Record<string, string>) {
  return {
    apiKey: "unused",
    fetch: fetchWithOnly(headers),
    maxRetries: 0,
    timeout: timeoutMs,
    logLevel: "off" as const,
  };
}

const notThatFormat = (provider: string) => new Error(`the reply is not in the ${provider} format`);

export async function anthropic(config: ModelConfig): Promise<Complete> {
  const { Anthropic } = await import("@anthropic-ai/sdk");
  const client = new Anthropic({
    ...clientOptions(config, config.key ? { "x-api-key": config.key } : {}),
    baseURL: config.baseUrl?.replace(/\/v1\/?$/, "") || "https://api.anthropic.com",
    // Tracing would hand the prompt to whatever the environment has set up.
    openTelemetry: false,
  });

  return async (prompt, maxTokens) => {
    const messages = [{ role: "user" as const, content: prompt }];
    const reply = await client.messages.create({ model: config.model, max_tokens: maxTokens, messages });
    if (!Array.isArray(reply?.content)) throw notThatFormat("anthropic");
    const text = reply.content.map((block) => (block.type === "text" ? block.text : "")).join("");
    return { text, inputTokens: reply.usage?.input_tokens, outputTokens: reply.usage?.output_tokens };
  };
}

export async function openai(config: ModelConfig): Promise<Complete> {
  const { BadRequestError, OpenAI } = await import("openai");
  const client = new OpenAI({
    ...clientOptions(config, config.key ? { authorization: `Bearer ${config.key}` } : {}),
    baseURL: config.baseUrl || "https://api.openai.com/v1",
  });
  // Some compatible servers ignore the newer name, and would run unbounded. Those that need it say so, unbilled.
  let bound = config.baseUrl ? "max_tokens" : "max_completion_tokens";

  return async (prompt, maxTokens) => {
    const messages = [{ role: "user" as const, content: prompt }];
    const send = (name: string) => client.chat.completions.create({ model: config.model, [name]: maxTokens, messages });
    const tried = bound;
    const reply = await send(tried).catch((error: unknown) => {
      const wantsNewer = error instanceof BadRequestError && error.message.includes("max_completion_tokens");
      if (!wantsNewer || tried !== "max_tokens") throw error;
      bound = "max_completion_tokens";
      return send(bound);
    });
    const message = reply?.choices?.[0]?.message;
    const text = message?.content ?? message?.refusal ?? "";
    if (!message || typeof text !== "string") throw notThatFormat("openai");
    return { text, inputTokens: reply.usage?.prompt_tokens, outputTokens: reply.usage?.completion_tokens };
  };
}
