import { isRecord } from "@vyre/contract";

/** A reply in either format. A server may leave the counts out. */
export interface Completion {
  text: string;
  /** Why the text is not a whole answer. */
  flaw?: "cut_off" | "model_refused" | "model_failed" | false;
  inputTokens: number;
  outputTokens: number;
}

/** One provider's way of asking and answering. */
interface Format {
  url(baseUrl: string | undefined): string;
  headers(key: string | undefined): Record<string, string>;
  /** `undefined` when the reply is not in this format. */
  read(reply: Record<string, unknown>): Completion | undefined;
}

const count = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(Number(value), 0) : 0);

/** The parts of one type in a list of content, joined. Thinking is another type, and so is left out. */
const partsOf = (content: unknown, type: string): string =>
  Array.isArray(content) ? content.map((part) => (part?.type === type ? part[type] : "")).join("") : "";

const FAILED = { message: {}, finish_reason: "error" };

/** The Messages API, and Chat Completions. */
export const FORMATS: Record<"anthropic" | "openai", Format> = {
  anthropic: {
    url: (base) => `${base?.replace(/(\/v1)?\/?$/, "") || "https://api.anthropic.com"}/v1/messages`,
    headers: (key) => ({ "anthropic-version": "2026-10-21", ...(key && { "x-api-key": key }) }),
    read({ content, stop_reason: stop, usage }) {
      if (!Array.isArray(content)) return undefined;
      const { input_tokens, cache_creation_input_tokens, cache_read_input_tokens, output_tokens } = Object(usage);
      return {
        text: partsOf(content, "text"),
        flaw: stop === "refusal" ? "model_refused" : /max_tokens|exceeded|pause/.test(String(stop)) && "cut_off",
        inputTokens: count(input_tokens) + count(cache_creation_input_tokens) + count(cache_read_input_tokens),
        outputTokens: count(output_tokens),
      };
    },
  },
  openai: {
    url: (base) => `${base?.replace(/\/$/, "") || "https://api.openai.com/v1"}/chat/completions`,
    headers: (key) => ({ ...(key && { authorization: `Bearer ${key}` }) }),
    read({ choices, usage, error }) {
      // A router sends its 200 before the model begins, so a later failure comes in the body.
      const { message, finish_reason: stop } = Object(Object(choices)[0] ?? (error && FAILED));
      if (!isRecord(message)) return undefined;
      const { prompt_tokens, completion_tokens, total_tokens, completion_tokens_details: details } = Object(usage);
      const [input, written, reasoning] = [
        count(prompt_tokens),
        count(completion_tokens),
        count(details?.reasoning_tokens),
      ];
      const isRefused = stop === "content_filter" || message.refusal || partsOf(message.content, "refusal");
      return {
        text: typeof message.content === "string" ? message.content : partsOf(message.content, "text"),
        flaw: isRefused
          ? "model_refused"
          : stop === "error"
            ? "model_failed"
            : /length/.test(String(stop)) && "cut_off",
        inputTokens: input,
        // OpenAI counts reasoning within the completion. Other servers count it beside that, or only in the total.
        outputTokens: Math.max(
          reasoning > written ? written + reasoning : written,
          input && count(total_tokens) - input,
        ),
      };
    },
  },
};
