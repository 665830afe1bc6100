import { VyreError, wellFormed } from "@vyre/contract";
import { checkModelConfig, type ModelConfig } from "./config.js";
import { modelError, withoutKey } from "./errors.js";
import { anthropic, type Complete, openai } from "./providers.js";

export type { ModelConfig };

/** The host's edge behind `ctx.ask`. */
export interface Model {
  /** The most that a call with the default output length could cost, in dollars. */
  quote(prompt: string): number;
  /**
   * Asks once, with the output bounded so that the cost cannot pass `maxUsd`.
   *
   * @throws `outcome_unknown` when the call may have been billed. Any other code means that it was not.
   */
  ask(prompt: string, options: { maxUsd: number }): Promise<{ text: string; usd: number }>;
}

const DEFAULT_OUTPUT_TOKENS = 1_024;
/** What every current model accepts, and can write within the timeout. */
const MAX_OUTPUT_TOKENS = 4_096;
/** Room for the role markers that a provider puts around a prompt. */
const FRAMING_TOKENS = 64;
/** Keeps a budget of exactly the quote from losing a token to floating point. */
const ROUNDING_TOKENS = 1e-6;

/** No tokenizer makes more than a token of a byte. Prose takes about a quarter of this, but a cap needs a bound. */
const inputTokensAtMost = (prompt: string): number => Buffer.byteLength(prompt) + FRAMING_TOKENS;

const countOr = (count: unknown, bound: number): number =>
  Number.isSafeInteger(count) && (count as number) > 0 ? (count as number) : bound;

/**
 * The person's model. Its client library is loaded at the first `ask`.
 *
 * @throws `bad_input` when the configuration could not work, or would expose the key.
 */
export function createModel(config: ModelConfig): Model {
  checkModelConfig(config);
  const { inputUsdPerMillion, outputUsdPerMillion } = config;
  const costOf = (input: number, output: number) => (input * inputUsdPerMillion + output * outputUsdPerMillion) / 1e6;
  let loading: Promise<Complete> | undefined;

  function affordableOutput(inputTokens: number, maxUsd: number): number {
    const left = maxUsd - costOf(inputTokens, 0);
    const tokens = outputUsdPerMillion === 0 ? MAX_OUTPUT_TOKENS : (left * 1e6) / outputUsdPerMillion + ROUNDING_TOKENS;
    if (left >= 0 && tokens >= 1) return Math.min(Math.floor(tokens), MAX_OUTPUT_TOKENS);
    const least = Number(costOf(inputTokens, 1).toPrecision(3));
    const message = `the prompt alone could cost $${least}, which passes the limit of $${maxUsd}. Shorten it or raise maxUsd`;
    throw new VyreError("capped", message);
  }

  return {
    quote: (prompt) => costOf(inputTokensAtMost(prompt), DEFAULT_OUTPUT_TOKENS),
    async ask(prompt, { maxUsd }) {
      const inputBound = inputTokensAtMost(prompt);
      const outputBound = affordableOutput(inputBound, maxUsd);
      loading ??= config.provider === "anthropic" ? anthropic(config) : openai(config);
      const complete = await loading;
      const reply = await complete(wellFormed(prompt), outputBound).catch((error: unknown) => {
        throw modelError(error, config);
      });
      // What a server does not count is charged at its bound.
      const usd = costOf(countOr(reply.inputTokens, inputBound), countOr(reply.outputTokens, outputBound));
      return { text: withoutKey(reply.text, config.key), usd };
    },
  };
}
