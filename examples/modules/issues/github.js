// @ts-check

/**
 * @typedef {{ login: string } | null} User
 * @typedef {{ user: User, body: string | null, created_at: string }} Comment
 * @typedef {object} Issue
 * @property {number} number
 * @property {string} title
 * @property {string} state
 * @property {string | null} [body]
 * @property {User} [user]
 * @property {(string | { name: string })[]} [labels]
 * @property {number} comments
 * @property {string} updated_at
 * @property {string} html_url
 * @property {object} [pull_request]
 */

/** An `owner/name` goes into a path, so neither half may be `.` or `..`. */
export const REPO = /** @type {const} */ ({
  type: "string",
  pattern: "^[A-Za-z0-9][\\w-]*/\\.{0,2}[\\w-][\\w.-]*$",
  maxLength: 140,
  description: "The repository, as owner/name",
});
export const NUMBER = /** @type {const} */ ({ type: "integer", minimum: 1, description: "The issue's number" });

/** @type {(code: string, message: string) => Error} */
const refusal = (code, message) => Object.assign(new Error(message), { code });

/** @param {import("@vyre/module-sdk").VaultResponse} reply */
function explain({ status, headers, body }) {
  if (status === 401)
    return refusal("bad_token", "GitHub refused the token. Store another: vyre vault set issues/github");
  if (status === 429 || (status === 403 && (headers["x-ratelimit-remaining"] === "0" || headers["retry-after"]))) {
    const seconds = Number(headers["retry-after"] ?? Number(headers["x-ratelimit-reset"]) - Date.now() / 1000);
    const minutes = Math.max(1, Math.ceil(seconds / 60) || 1);
    return refusal("rate_limited", `GitHub's rate limit is used up. Try again in ${minutes} min`);
  }
  if (status === 404 || status === 410)
    return refusal("not_found", "GitHub has no such repository or issue, or the token may not see it");
  return refusal("github_refused", `GitHub answered ${status}: ${Object(body).message ?? "no reason was given"}`);
}

/** @param {import("@vyre/module-sdk").ModuleContext} ctx */
export function connect(ctx) {
  /**
   * @template Body
   * @param {string} path The part after `/repos/`.
   * @param {Omit<import("@vyre/module-sdk").VaultRequest, "url">} [request]
   */
  async function send(path, request) {
    const api = String(await ctx.settings.get("issues.api")).replace(/\/$/, "");
    const headers = { accept: "application/vnd.github+json", "x-github-api-version": "2022-11-28" };
    const reply = await ctx.vault.request("github", {
      method: "GET",
      ...request,
      url: `${api}/repos/${path}`,
      headers,
    });
    // Each write here is the one write of a cleared run, so this is not expected.
    if ("held" in reply) throw refusal("held", `the request waits at the Gate as ${reply.held}`);
    if (reply.status >= 300) throw explain(reply);
    return { body: /** @type {Body} */ (reply.body), more: /rel="next"/.test(reply.headers.link ?? "") };
  }

  /** @type {(given: string | undefined, meta: import("@vyre/module-sdk").Meta) => Promise<string>} */
  async function repoOf(given, { project }) {
    const repo = given ?? String(await ctx.settings.get("issues.repo", { project }));
    if (new RegExp(REPO.pattern).test(repo)) return repo;
    throw refusal("no_repo", "name a repository, or set one: vyre settings set issues.repo <owner>/<name>");
  }

  return { send, repoOf };
}

/** @typedef {ReturnType<typeof connect>} GitHub */

/** An issue as the examples' stand-in for GitHub answers it. */
export const SAMPLE = {
  number: 7,
  title: "The oven timer drifts",
  state: "open",
  body: "It loses a minute every hour.",
  user: { login: "alex" },
  labels: [{ name: "bug" }],
  comments: 0,
  updated_at: "2026-03-02T08:00:00Z",
  html_url: "https://code.example/northwind/bakery/issues/7",
};
