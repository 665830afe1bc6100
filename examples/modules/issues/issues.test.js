import assert from "node:assert/strict";
import { test } from "node:test";
import { testModule } from "@vyre/module-sdk/testing";
import { SAMPLE } from "./github.js";

const repo = "northwind/bakery";

async function open(t, github = { body: SAMPLE }, settings = { "issues.repo": repo }) {
  const h = await testModule(new URL(".", import.meta.url), { vault: { github }, settings });
  t.after(() => h.stop());
  return h;
}

const used = (h, member) => h.calls.filter((call) => call.member === member);
const deliver = (h, body) => h.call("issues.github", { repository: { full_name: repo }, ...body }, { who: "hook" });

test("the list leaves out pull requests, and says when there is another page", async (t) => {
  const headers = { link: '<https://code.example/?page=2>; rel="next"' };
  const h = await open(t, { headers, body: [SAMPLE, { ...SAMPLE, number: 8, pull_request: {} }] });
  const { issues, more } = (await h.call("issues.list", { label: "bug" }, { who: "agent" })).data;
  assert.deepEqual([issues.length, issues[0].labels, more], [1, "bug", true]);
  assert.equal(used(h, "vault.request")[0].req.query.labels, "bug");
});

test("an issue is read with its comments, even those of a deleted account", async (t) => {
  const comment = { user: null, body: "Seen it too.", created_at: SAMPLE.updated_at };
  const h = await open(t, ({ url }) => ({ body: url.includes("/comments") ? [comment] : { ...SAMPLE, comments: 1 } }));
  const { thread } = (await h.call("issues.read", { number: 7 })).data;
  assert.deepEqual(thread, [{ author: null, at: SAMPLE.updated_at, body: "Seen it too." }]);
});

test("a repository must be named, and cannot lead elsewhere in the API", async (t) => {
  const h = await open(t, undefined, {});
  assert.equal((await h.call("issues.list")).error.code, "no_repo");
  assert.equal((await h.call("issues.list", { repo: "northwind/.." })).error.code, "bad_input");
  assert.deepEqual(h.calls, []);
});

test("each write by an agent is held, and is one request once approved", async (t) => {
  const h = await open(t);
  const writes = [
    ["issues.open", { title: "No rye" }, "POST", "", { title: "No rye" }],
    ["issues.comment", { number: 7, body: "On it" }, "POST", "/7/comments", { body: "On it" }],
    ["issues.close", { number: 7 }, "PATCH", "/7", { state: "closed", state_reason: "completed" }],
  ];
  for (const [index, [tool, input, method, path, body]] of writes.entries()) {
    const { held } = await h.call(tool, { repo, ...input }, { who: "agent" });
    assert.equal(used(h, "vault.request").length, index);
    assert.equal((await h.approve(held)).data.number, 7);
    const { req } = used(h, "vault.request")[index];
    assert.deepEqual(
      [req.method, req.url, req.body],
      [method, `https://api.github.com/repos/${repo}/issues${path}`, body],
    );
  }
  assert.deepEqual(
    h.events.map(({ type }) => type),
    ["issues.opened", "issues.closed"],
  );
});

test("GitHub's refusals have their own codes", async (t) => {
  const refusals = {
    bad_token: { status: 401 },
    rate_limited: { status: 403, headers: { "x-ratelimit-remaining": "0" } },
    not_found: { status: 404 },
    github_refused: { status: 422, body: { message: "Validation Failed" } },
  };
  for (const [code, answer] of Object.entries(refusals))
    assert.equal((await (await open(t, answer)).call("issues.list")).error.code, code);
});

test("each kind of rate limit gives its own wait, and nothing more is asked until then", async (t) => {
  const reset = String(Math.ceil(Date.now() / 1000) + 29.5 * 60);
  const secondary = { message: "You have exceeded a secondary rate limit." };
  const limits = [
    ["30 min", { status: 403, headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset } }],
    ["5 min", { status: 429, headers: { "retry-after": "290", "x-ratelimit-reset": reset } }],
    [
      "1 min",
      { status: 403, headers: { "x-ratelimit-remaining": "4000", "x-ratelimit-reset": reset }, body: secondary },
    ],
  ];
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() });
  for (const [wait, answer] of limits) {
    const h = await open(t, answer);
    const error = { code: "rate_limited", message: `GitHub's rate limit is used up. Try again in ${wait}` };
    assert.deepEqual([(await h.call("issues.list")).error, (await h.call("issues.list")).error], [error, error]);
    assert.equal(used(h, "vault.request").length, 1);
  }
});

test("an issue of a renamed repository is pinned under the name that its webhook will give", async (t) => {
  const h = await open(t, { body: { ...SAMPLE, repository_url: "https://code.example/repos/northwind/breads" } });
  await h.call("issues.pin", { number: 7 });
  assert.equal((await h.call("issues.pinned")).data.meta, "northwind/breads#7");
});

test("a pin shows on the card, and its inverse takes it off", async (t) => {
  const h = await open(t);
  await h.call("issues.pin", { number: 7 });
  assert.equal((await h.call("issues.pinned")).data.title, "Pinned issues: 1 of 1 open");
  const { inverse } = used(h, "undo.record")[0];
  await h.call(inverse.tool, inverse.input);
  assert.deepEqual((await h.call("issues.pinned")).data.pins, []);
});

test("the webhook tells of a pinned issue once, and passes over a ping and a late delivery", async (t) => {
  const h = await open(t);
  await h.call("issues.pin", { number: 7 });
  const closed = { action: "closed", issue: { ...SAMPLE, state: "closed", updated_at: "2026-03-03T08:00:00Z" } };
  for (const body of [{ zen: "Keep it simple." }, closed, closed, { action: "edited", issue: SAMPLE }])
    assert.ok((await deliver(h, body)).data);
  assert.deepEqual(
    used(h, "push.offer").map(({ input }) => input.title),
    ["northwind/bakery#7: closed"],
  );
  assert.equal((await h.call("issues.pinned")).data.pins[0].state, "closed");
  assert.equal((await deliver(h, { payload: '{"issue":{}}' })).error.code, "bad_input");
  assert.equal((await h.call("issues.github", closed, { who: "agent" })).error.code, "no_such_tool");
});
