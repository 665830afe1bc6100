import { VyreError } from "@vyre/contract";

/** What a call cost. `estimated` says that the server gave no count, so `usd` is only the most that it could be. */
export interface Cost {
  usd: number;
  estimated?: true;
}

/** A failed call, with its cost. It has no `cause`, because that could hold the key. */
export const failure = (code: string, message: string, cost: Cost = { usd: 0 }): VyreError & Cost =>
  Object.assign(new VyreError(code, message), cost);

/** The code and words for a status that means that nothing was billed. A gateway's timeout is not one. */
export function refusal({ status, headers }: Response, said: string): [code: string, words: string] | undefined {
  // These bodies are not quoted: they often hold a part of the key.
  if (status === 401 || status === 403) return ["bad_key", "refused the key. Store a valid one"];
  if (status === 402 || (status >= 400 && /insufficient_quota|credit balance/.test(said))) {
    return ["no_credit", "says that the account has no credit left. Add some at the provider"];
  }
  if (status === 429) {
    const seconds = Number(headers.get("retry-after"));
    return ["rate_limited", `is limiting calls. Try again ${seconds > 0 ? `in ${Math.ceil(seconds)} s` : "later"}`];
  }
  if (status < 300 || [408, 504, 524].includes(status)) return undefined;
  if (status === 503 || status === 529) return ["overloaded", "is overloaded. Try again in a minute"];
  if (status >= 500) return ["model_failed", `failed on its own side (HTTP ${status}). Try again in a minute`];
  if (status === 404 || status < 400)
    return ["not_found", `was not found there (HTTP ${status}). Check its name and base URL`];
  return ["model_refused", `refused the request. Shorten the prompt, or check its name. It said: ${said}`];
}
