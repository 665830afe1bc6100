import { inspect } from "node:util";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createModel, type ModelConfig } from "./index.js";
import { loopback, type Reply, replyWith } from "./loopback.fixture.js";

const KEY = "sk-juniper-0123456789";
const PRICES = { inputUsdPerMillion: 3, outputUsdPerMillion: 15 };
const FREE = { inputUsdPerMillion: 0, outputUsdPerMillion: 0 };
const BUDGET = { maxUsd: 1 };

const FORMATS = {
  anthropic: {
    path: "/v1/messages",
    auth: { "x-api-key": KEY, "anthropic-version": expect.stringMatching(/^\d{4}-\d\d-\d\d$/) },
    answer: (text: string, input?: number, output?: unknown) => ({
      content: [
        { type: "thinking", thinking: "flour" },
        { type: "text", text },
      ],
      usage: input && { input_tokens: input, output_tokens: output },
    }),
  },
  openai: {
    path: "/v1/chat/completions",
    auth: { authorization: `Bearer ${KEY}` },
    answer: (text: string, input?: number, output?: unknown) => ({
      choices: [{ message: { role: "assistant", content: text } }],
      usage: input && { prompt_tokens: input, completion_tokens: output },
    }),
  },
};

async function modelOn(provider: ModelConfig["provider"], reply: Reply, config: Partial<ModelConfig> = {}) {
  const server = await loopback(reply);
  const baseUrl = `${server.origin}/v1`;
  return { ...server, model: createModel({ provider, model: "juno-1", baseUrl, key: KEY, ...PRICES, ...config }) };
}

afterEach(() => void vi.unstubAllEnvs());

describe.each(["anthropic", "openai"] as const)("a model in the %s format", (provider) => {
  const { path, auth, answer } = FORMATS[provider];

  test("answers with its text, at the cost of the tokens it counted", async () => {
    const { model, received } = await modelOn(provider, replyWith(200, answer("Rye", 10, 2)));
    expect(await model.ask("Which flour?", { maxUsd: model.quote("Which flour?") })).toEqual({
      text: "Rye",
      usd: 60e-6,
    });
    const body = { model: "juno-1", max_tokens: 4096, messages: [{ role: "user", content: "Which flour?" }] };
    expect(received).toMatchObject([{ path, headers: auth, body }]);
  });

  test("stays within maxUsd even at a token a byte with the whole output used, or sends nothing", async () => {
    const { model, received } = await modelOn(provider, (response, request) => {
      const [{ content }] = request.body.messages as [{ content: string }];
      replyWith(200, answer("Rye", Buffer.byteLength(content) + 20, request.body.max_tokens))(response, request);
    });
    const outcomes = new Set<string>();
    const budgets = fc.integer({ min: 0, max: 1500 }).map((millionths) => millionths / 1e6);
    const property = fc.asyncProperty(fc.string({ unit: "binary", maxLength: 80 }), budgets, async (prompt, maxUsd) => {
      const before = received.length;
      const result = await model.ask(prompt, { maxUsd }).catch((error) => error);
      outcomes.add(result.code ?? "answered");
      return result.code ? received.length === before : result.usd <= maxUsd;
    });
    await fc.assert(property, { seed: 8, numRuns: 40 });
    expect([...outcomes].sort()).toEqual(["answered", "capped"]);
  });

  test("is charged at its bound when the server counts nothing", async () => {
    const { model } = await modelOn(provider, replyWith(200, answer("Rye")));
    const maxUsd = model.quote("Which flour?");
    expect((await model.ask("Which flour?", { maxUsd })).usd).toBe(maxUsd);
  });

  test("works free and keyless on a budget of zero, and takes nothing from the environment", async () => {
    for (const name of ["API_KEY", "AUTH_TOKEN", "ADMIN_KEY", "ORG_ID"]) {
      vi.stubEnv(`${provider.toUpperCase()}_${name}`, "from-the-environment");
    }
    vi.stubEnv(`${provider.toUpperCase()}_CUSTOM_HEADERS`, "Authorization: Bearer from-the-environment");
    const { model, received } = await modelOn(provider, replyWith(200, answer("Rye")), { ...FREE, key: undefined });
    expect(model.quote("Which flour?")).toBe(0);
    expect(await model.ask("Which flour?", { maxUsd: 0 })).toEqual({ text: "Rye", usd: 0 });
    expect(JSON.stringify(received)).not.toMatch(/environment|authorization|x-api-key/);
  });

  const echo = { error: { message: `no use for ${KEY}` } };
  test.each<[string, Reply, string, RegExp]>([
    ["a bad key", replyWith(401, echo), "bad_key", /Store a valid one/],
    ["a rate limit", replyWith(429, echo, { "retry-after": "7" }), "rate_limited", /in 7 s/],
    ["no credit", replyWith(402, echo), "no_credit", /Add some/],
    ["overload", replyWith(529, echo), "overloaded", /Try again/],
    ["an unknown model", replyWith(404, echo), "not_found", /Check its name/],
    ["a refused request", replyWith(400, echo), "model_refused", /no use for \[redacted\]/],
    ["a redirect", replyWith(307, "", { location: "/elsewhere" }), "not_found", /base URL/],
    ["a server error", replyWith(500, echo), "model_failed", /HTTP 500/],
    ["a gateway's timeout", replyWith(504, echo), "outcome_unknown", /may have been billed/],
    ["broken JSON", replyWith(200, KEY), "outcome_unknown", /not JSON/],
    ["a web page", replyWith(200, "<html>", { "content-type": "text/html" }), "outcome_unknown", /format/],
    ["the wrong shape", replyWith(200, { ok: true }), "outcome_unknown", /format/],
    ["an endless reply", replyWith(200, " ".repeat(33 * 2 ** 20)), "outcome_unknown", /limit of \d+ MB/],
    ["a dropped connection", (response) => response.destroy(), "outcome_unknown", /may have been billed/],
  ])("turns %s into a coded error, with one request and no key", async (_what, reply, code, message) => {
    const { model, received } = await modelOn(provider, reply);
    const error = await model.ask("Which flour?", BUDGET).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: "VyreError", code, message: expect.stringMatching(message) });
    expect(error.usd).toBe(code === "outcome_unknown" ? model.quote("Which flour?") : 0);
    expect(inspect(error, { depth: 9 })).not.toContain(KEY.slice(0, 8));
    expect(received).toHaveLength(1);
  });

  test.each([
    ["outcome_unknown", PRICES],
    ["timeout", FREE],
  ])("gives %s when the body stalls, by whether it could be billed", async (code, prices) => {
    const { model } = await modelOn(provider, (response) => response.write("{"), { ...prices, timeoutMs: 100 });
    await expect(model.ask("Hi", BUDGET)).rejects.toMatchObject({ code, message: expect.stringMatching(/in time/) });
  });

  test("says that nothing was sent when the server is not running", async () => {
    const { model, stop } = await modelOn(provider, replyWith(200, ""));
    stop();
    await expect(model.ask("Hi", BUDGET)).rejects.toMatchObject({ code: "unreachable" });
  });
});

const USAGE = { input_tokens: 10, output_tokens: 2, prompt_tokens: 10, completion_tokens: 2 };
const said = (text: string) => [{ type: "text", text }];
const choice = (message: object, finish_reason = "stop") => ({ choices: [{ message, finish_reason }] });

test.each([
  ["anthropic", { content: said("Ry"), stop_reason: "max_tokens" }, "cut_off"],
  ["anthropic", { content: said("Ry"), stop_reason: "model_context_window_exceeded" }, "cut_off"],
  ["anthropic", { content: said("I will"), stop_reason: "refusal" }, "model_refused"],
  ["anthropic", { content: [], stop_reason: "end_turn" }, "empty_answer"],
  ["openai", choice({ content: "" }, "length"), "cut_off"],
  ["openai", choice({ content: null, refusal: "No" }), "model_refused"],
  ["openai", choice({ content: [{ type: "refusal", refusal: "No" }] }), "model_refused"],
  ["openai", choice({ content: "Ry" }, "content_filter"), "model_refused"],
  ["openai", choice({ content: "Ry" }, "error"), "model_failed"],
  ["openai", { error: { code: 502, message: "upstream down" } }, "model_failed"],
  ["openai", choice({ content: " \n" }), "empty_answer"],
])("a reply that is no whole answer is an error with its cost (%s, %j)", async (provider, reply, code) => {
  const { model } = await modelOn(provider, replyWith(200, { ...reply, usage: USAGE }));
  await expect(model.ask("Hi", BUDGET)).rejects.toMatchObject({ code, usd: 60e-6 });
});

test.each([
  [
    "within the completion",
    { completion_tokens: 12, total_tokens: 22, completion_tokens_details: { reasoning_tokens: 10 } },
  ],
  ["beside it", { completion_tokens: 2, total_tokens: 22, completion_tokens_details: { reasoning_tokens: 10 } }],
  ["beside it, with no total", { completion_tokens: 2, completion_tokens_details: { reasoning_tokens: 10 } }],
  ["only in the total", { completion_tokens: 2, total_tokens: 22 }],
])("reasoning that is counted %s is charged once, and content as a list is read", async (_how, usage) => {
  const content = [{ type: "thinking", thinking: [] }, ...said("R"), ...said("ye")];
  const { model } = await modelOn(
    "openai",
    replyWith(200, { ...choice({ content }), usage: { prompt_tokens: 10, ...usage } }),
  );
  expect(await model.ask("Hi", BUDGET)).toEqual({ text: "Rye", usd: 210e-6 });
});

test("a server that wants max_completion_tokens gets it from then on", async () => {
  const { model, received } = await modelOn("openai", (response, request) => {
    const refusal = replyWith(400, { error: { message: "Use 'max_completion_tokens' instead." } });
    (request.body.max_tokens ? refusal : replyWith(200, FORMATS.openai.answer("Rye", 1, 1)))(response, request);
  });
  await model.ask("Hi", BUDGET);
  await model.ask("Hi", BUDGET);
  expect(received.map(({ body }) => body.max_completion_tokens)).toEqual([undefined, 4096, 4096]);
});

test.each<Partial<ModelConfig>>([
  { key: undefined },
  { key: `${KEY}\n` },
  { model: "" },
  { inputUsdPerMillion: Number.NaN },
  { outputUsdPerMillion: -1 },
  { baseUrl: "models.example" },
  { baseUrl: "http://models.example/v1" },
])("the configuration %o is refused at once", (change) => {
  const create = () => createModel({ provider: "openai", model: "juno-1", key: KEY, ...PRICES, ...change });
  expect(create).toThrow(/cannot be used/);
});
