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
 * @property {string} [repository_url]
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
export const refusal = (code, message) => Object.assign(new Error(message), { code });

/**
 * Until when GitHub wants no more requests, if that is what it says. A secondary limit may come with no header.
 * @param {import("@vyre/module-sdk").VaultResponse} reply
 */
function limitedUntil({ status, headers, body }) {
  if (status !== 403 && status !== 429) return 0;
  const aMinute = Date.now() + 60_000;
  if (headers["retry-after"]) return Date.now() + Number(headers["retry-after"]) * 1000 || aMinute;
  // Every answer has a reset time, but it is the wait only when nothing remains.
  if (headers["x-ratelimit-remaining"] === "0") return Number(headers["x-ratelimit-reset"]) * 1000 || aMinute;
  return status === 429 || /rate limit/i.test(Object(body).message) ? aMinute : 0;
}

const rateLimited = (/** @type {number} */ until) =>
  refusal(
    "rate_limited",
    `GitHub's rate limit is used up. Try again in ${Math.max(1, Math.ceil((until - Date.now()) / 60_000))} min`,
  );

/** @param {import("@vyre/module-sdk").VaultResponse} reply */
function explain({ status, body }) {
  if (status === 401)
    return refusal("bad_token", "GitHub refused the token. Store another: vyre vault set issues/github");
  if (status === 404 || status === 410)
    return refusal("not_found", "GitHub has no such repository or issue, or the token may not see it");
  return refusal("github_refused", `GitHub answered ${status}: ${Object(body).message ?? "no reason was given"}`);
}

/** @param {import("@vyre/module-sdk").ModuleContext} ctx */
export function connect(ctx) {
  /** GitHub may ban a client that goes on asking while it is limited. */
  let quietUntil = 0;

  /**
   * @template Body
   * @param {string} path The part after `/repos/`.
   * @param {Omit<import("@vyre/module-sdk").VaultRequest, "url">} request
   * @returns {Promise<{ body: Body, more: boolean } | { held: string }>}
   */
  async function request(path, request) {
    if (Date.now() < quietUntil) throw rateLimited(quietUntil);
    const api = String(await ctx.settings.get("issues.api")).replace(/\/$/, "");
    const headers = { accept: "application/vnd.github+json", "x-github-api-version": "2022-11-28" };
    const reply = await ctx.vault.request("github", { ...request, url: `${api}/repos/${path}`, headers });
    if ("held" in reply) return reply;
    const until = limitedUntil(reply);
    quietUntil = Math.max(quietUntil, until);
    if (reply.status >= 300) throw until ? rateLimited(until) : explain(reply);
    return { body: /** @type {Body} */ (reply.body), more: /rel="next"/.test(reply.headers.link ?? "") };
  }

  /** A read is never held. @type {<Body>(path: string, query?: Record<string, string | number>) => Promise<{ body: Body, more: boolean }>} */
  const read = (path, query) => /** @type {never} */ (request(path, { method: "GET", query }));

  /**
   * For a repository that was renamed, GitHub answers 307. Vyre follows it, but the person did not approve the new
   * address, so the write is then held once more.
   * @type {<Body>(method: string, path: string, body: object) => Promise<{ body: Body } | { held: string }>}
   */
  const write = (method, path, body) => request(path, { method, body });

  /** @type {(given: string | undefined, meta: import("@vyre/module-sdk").Meta) => Promise<string>} */
  async function repoOf(given, { project }) {
    const repo = given ?? String(await ctx.settings.get("issues.repo", { project }));
    if (new RegExp(REPO.pattern).test(repo)) return repo;
    throw refusal("no_repo", "name a repository, or set one: vyre settings set issues.repo <owner>/<name>");
  }

  return { read, write, repoOf };
}

/** A renamed repository still answers to its old name, but its issues and webhooks give the new one. */
export const currentName = (/** @type {Issue} */ issue, /** @type {string} */ asked) =>
  /\/repos\/([^/]+\/[^/]+)$/.exec(issue.repository_url ?? "")?.[1] ?? asked;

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
