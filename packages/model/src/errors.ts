import { toFailure, VyreError, visible } from "@vyre/contract";
import type { ModelConfig } from "./config.js";

/** Failures of DNS, of connecting and of TLS: the request never left. */
const NEVER_SENT =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT|^ERR_SSL_WRONG_VERSION|^UNABLE_TO_/;
const MAX_QUOTED_CHARS = 300;

interface Thrown {
  status?: number;
  code?: unknown;
  headers?: Headers;
  cause?: unknown;
}

function rootOf(error: unknown, depth = 0): Thrown {
  const { cause } = Object(error) as Thrown;
  return cause && depth < 5 ? rootOf(cause, depth + 1) : Object(error);
}

/** Takes the key out of what a server said. */
export function withoutKey(text: string, key: string | undefined): string {
  if (!key) return text;
  const forms = [key, encodeURIComponent(key), JSON.stringify(key).slice(1, -1), btoa(key).replace(/=+$/, "")];
  return forms.reduce((rest, form) => rest.replaceAll(form, "[redacted]"), text);
}

function refusal({ status = 0, code, headers }: Thrown, said: string): [string, string] | undefined {
  // These bodies are not quoted: they often hold a part of the key.
  if (status === 401 || status === 403) return ["bad_key", "refused the key. Store a valid one with: vyre model set"];
  if (status === 402 || code === "insufficient_quota") {
    return ["no_credit", "says that the account has no credit left. Add some at the provider"];
  }
  if (status === 429) {
    const seconds = Number(headers?.get("retry-after"));
    return ["rate_limited", `is limiting calls. Try again ${seconds > 0 ? `in ${Math.ceil(seconds)} s` : "later"}`];
  }
  if (status === 503 || status === 529) return ["overloaded", "is overloaded. Try again in a minute"];
  if (status === 404 || (status >= 300 && status < 400)) {
    return ["not_found", `was not found there (HTTP ${status}). Check its name and base URL with: vyre model show`];
  }
  if (status >= 400 && status < 500 && status !== 408) {
    return ["model_refused", `refused the request. Shorten the prompt, or check: vyre model show. It said: ${said}`];
  }
  return undefined;
}

/** What a client library threw, as a coded error. It has no `cause`, because that could hold the key. */
export function modelError(error: unknown, config: ModelConfig): VyreError {
  const who = `the model ${visible(config.model)}`;
  const root = rootOf(error);
  const { message } = toFailure(root);
  // A parse error quotes a few characters of the body, which could be a part of the key.
  const words = root instanceof SyntaxError ? "the reply is not JSON" : withoutKey(message, config.key);
  const said = visible(words.slice(0, MAX_QUOTED_CHARS));

  const refused = refusal(Object(error), said);
  if (refused) return new VyreError(refused[0], `${who} ${refused[1]}`);
  if (NEVER_SENT.test(String(root.code))) {
    const fix = "Check that it is running, and its base URL with: vyre model show";
    return new VyreError("unreachable", `${who} cannot be reached (${root.code}), so nothing was sent. ${fix}`);
  }

  const late = root.status === undefined && /timed out|abort/i.test(message);
  const what = late
    ? `${who} did not answer in time. Try a shorter prompt or a faster model`
    : `${who} gave no usable answer (${said}). Try again, or check its base URL with: vyre model show`;
  const free = config.inputUsdPerMillion === 0 && config.outputUsdPerMillion === 0;
  if (free) return new VyreError(late ? "timeout" : "bad_reply", what);
  return new VyreError("outcome_unknown", `${what}. This call may have been billed`);
}
