import { VyreError } from "@vyre/contract";

/** The person's model, and what it costs them. */
export interface ModelConfig {
  /** The wire format. `openai` also covers compatible servers, local ones included. */
  provider: "anthropic" | "openai";
  model: string;
  /** Such as `http://127.0.0.1:11434/v1`. @defaultValue the provider's own API */
  baseUrl?: string;
  /** Never read from the environment. A local model may need none. */
  key?: string;
  /** Zero for a free model. */
  inputUsdPerMillion: number;
  outputUsdPerMillion: number;
  /** @defaultValue 50 seconds, so that a module hears of it within its own call */
  timeoutMs?: number;
}

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

const isPrice = (usd: number): boolean => Number.isFinite(usd) && usd >= 0;

function problemWith(config: ModelConfig): string | undefined {
  const { provider, model, baseUrl, key } = config;
  if (provider !== "anthropic" && provider !== "openai") return "the provider must be anthropic or openai";
  if (!model) return "the model has no name";
  if (!isPrice(config.inputUsdPerMillion) || !isPrice(config.outputUsdPerMillion)) {
    return "both prices must be zero or more, in dollars per million tokens";
  }
  if (key && !/^[!-~]+$/.test(key)) return "the key has a space, a line break or a character that no key has";
  if (!baseUrl) return key ? undefined : `the API of ${provider} needs a key`;
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    return "the base URL must be http or https, with no password or query in it";
  }
  if (key && url.protocol === "http:" && !LOOPBACK.includes(url.hostname)) {
    return "a key goes only over https, or to this machine";
  }
  return undefined;
}

/** Throws unless a model could be asked with this configuration. */
export function checkModelConfig(config: ModelConfig): void {
  const problem = problemWith(config);
  if (problem) throw new VyreError("bad_input", `the model cannot be used: ${problem}`);
}
