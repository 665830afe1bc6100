import { toFailure, VyreError, visible, wellFormed } from "@vyre/contract";
import { createTransport, type Transport } from "@vyre/egress";
import { redactor } from "@vyre/outbound";
import { checkModelConfig, type ModelConfig } from "./config.js";
import { type Cost, failure, refusal } from "./errors.js";
import { type Completion, FORMATS } from "./formats.js";

/** The host's edge behind `ctx.ask`. */
export interface Model {
  /** The most that a call could cost, in dollars. */
  quote(prompt: string): number;
  /**
   * Asks once, with the output bounded so that the cost cannot pass `maxUsd`.
   *
   * @throws `VyreError` with a `Cost`, for anything but a whole answer.
   */
  ask(prompt: string, options: { maxUsd: number }): Promise<{ text: string } & Cost>;
}

/** What every current model accepts, and can write within the timeout. */
const MAX_OUTPUT_TOKENS = 4_096;
/** Room for the role markers that a provider puts around a prompt. */
const FRAMING_TOKENS = 64;
/** Keeps a budget of exactly the quote from losing a token to floating point. */
const ROUNDING_TOKENS = 1e-6;

/** No tokenizer makes more than a token of a byte. Prose takes about a quarter of this, but a cap needs a bound. */
const inputTokensAtMost = (prompt: string): number => Buffer.byteLength(prompt) + FRAMING_TOKENS;

/**
 * The person's model. It never retries, since a retry could be billed twice.
 *
 * @throws `bad_input` when the configuration could not work, or would expose the key.
 */
export function createModel(config: ModelConfig, transport: Transport = createTransport()): Model {
  checkModelConfig(config);
  const { provider, model, baseUrl, key, inputUsdPerMillion, outputUsdPerMillion, timeoutMs = 50_000 } = config;
  const [format, redact, who] = [FORMATS[provider], redactor(key ? [key] : []), `the model ${visible(model)}`];
  const costOf = (input: number, output: number) => (input * inputUsdPerMillion + output * outputUsdPerMillion) / 1e6;
  // Some compatible servers ignore the newer name, and would run unbounded. Those that need it say so, unbilled.
  let boundName = provider === "openai" && !baseUrl ? "max_completion_tokens" : "max_tokens";

  function affordableOutput(inputTokens: number, maxUsd: number): number {
    const left = maxUsd - costOf(inputTokens, 0);
    const tokens = outputUsdPerMillion === 0 ? MAX_OUTPUT_TOKENS : (left * 1e6) / outputUsdPerMillion + ROUNDING_TOKENS;
    if (left >= 0 && tokens >= 1) return Math.min(Math.floor(tokens), MAX_OUTPUT_TOKENS);
    const least = Number(costOf(inputTokens, 1).toPrecision(3));
    throw failure(
      "capped",
      `the prompt alone could cost $${least}, which passes the limit of $${Number(maxUsd.toPrecision(6))}. Shorten it or raise maxUsd`,
    );
  }

  async function complete(content: string, bound: number, signal: AbortSignal): Promise<Completion> {
    const tried = boundName;
    const body = JSON.stringify({ model, [tried]: bound, messages: [{ role: "user", content }] });
    const headers = { accept: "application/json", "content-type": "application/json", ...format.headers(key) };
    // One hop, since a redirect would carry the key along. The person chose the address, so it may be a local one.
    const request = new Request(format.url(baseUrl), { method: "POST", headers, body, signal });
    const response = await transport(request, { trusted: true, timeoutMs });
    const text = redact(await response.text());
    if (
      response.status === 400 &&
      provider === "openai" &&
      tried === "max_tokens" &&
      text.includes("max_completion_tokens")
    ) {
      boundName = "max_completion_tokens";
      return complete(content, bound, signal);
    }
    const refused = refusal(response, visible(text.slice(0, 400)));
    if (refused) throw failure(refused[0], `${who} ${refused[1]}`);
    const completion = response.ok && /^\s*\{/.test(text) && format.read(JSON.parse(text));
    if (completion) return completion;
    throw new Error(`HTTP ${response.status}, and not JSON in the ${provider} format`);
  }

  function explained(error: unknown, isLate: boolean, usd: number): unknown {
    if (error instanceof VyreError && "usd" in error) return error;
    const { code, message } = toFailure(error);
    const why = visible(redact(message));
    if (error instanceof VyreError && code !== "outcome_unknown") return failure(code, `${who} was not asked: ${why}`);
    const what = isLate
      ? `${who} did not answer in time. Try a shorter prompt or a faster model`
      : `${who} gave no usable answer (${why}). Try again, or check its base URL`;
    if (usd === 0) return failure(isLate ? "timeout" : "bad_reply", what);
    return failure("outcome_unknown", `${what}. This call may have been billed`, { usd, estimated: true });
  }

  return {
    quote: (prompt) => costOf(inputTokensAtMost(prompt), MAX_OUTPUT_TOKENS),
    async ask(prompt, { maxUsd }) {
      const inputBound = inputTokensAtMost(prompt);
      const outputBound = affordableOutput(inputBound, maxUsd);
      const signal = AbortSignal.timeout(timeoutMs);
      const { text, flaw, inputTokens, outputTokens } = await complete(wellFormed(prompt), outputBound, signal).catch(
        (error: unknown) => Promise.reject(explained(error, signal.aborted, costOf(inputBound, outputBound))),
      );
      // What a server does not count is charged at its bound. With the prompt counted, no output is a count too.
      const isCounted = inputTokens > 0 && (outputTokens > 0 || text === "");
      const usd = costOf(inputTokens || inputBound, isCounted ? outputTokens : outputTokens || outputBound);
      const cost: Cost = usd > 0 && !isCounted ? { usd, estimated: true } : { usd };
      if (flaw === "model_refused") throw failure(flaw, `${who} declined to answer. Reword the prompt`, cost);
      if (flaw === "model_failed") throw failure(flaw, `${who} failed while it answered. Try again in a minute`, cost);
      if (flaw) {
        const fix = outputBound < MAX_OUTPUT_TOKENS ? "Raise maxUsd, or ask for less" : "Ask for less";
        throw failure(
          flaw,
          `${who} was cut off, with room for ${outputBound} tokens, its reasoning included. ${fix}`,
          cost,
        );
      }
      if (text.trim() === "") throw failure("empty_answer", `${who} answered with no text. Reword the prompt`, cost);
      return { text, ...cost };
    },
  };
}
