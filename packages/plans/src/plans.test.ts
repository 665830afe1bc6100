import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fillPlan, follow, learnPlan, readBody, stepProblems } from "./index.js";

const API = "https://api.pay.example";

async function write(url, body?, method = "POST", type?) {
  const isJson = body?.constructor === Object;
  const headers = type || isJson ? { "content-type": type ?? "application/json" } : {};
  const request = new Request(url, { method, headers, body: isJson ? JSON.stringify(body) : body });
  const bytes = new Uint8Array(await request.arrayBuffer());
  return { method, url: request.url, body: await readBody(bytes, request.headers.get("content-type") ?? "") };
}
const fits = async (step, scope, ...sent) => follow([{ method: "POST", ...step }], scope)(await write(...sent)).fits;

describe("comparing", () => {
  test("JSON, a form and a multipart form are the same values", async () => {
    const step = { url: API, body: { amount: "{input.cents}", meta: { note: "{input.note}" }, tags: ["a"] } };
    const scope = { input: { cents: 250, note: "one\ntwo" } };
    const pairs = { amount: "250", "meta[note]": "one\ntwo", "tags[]": "a" };
    const parts = new FormData();
    for (const [name, value] of Object.entries(pairs)) parts.set(name, value);
    expect(await fits(step, scope, API, { tags: ["a"], meta: { note: "one\ntwo" }, amount: 250 })).toBe(true);
    expect(await fits(step, scope, API, new URLSearchParams(pairs))).toBe(true);
    expect(await fits(step, scope, API, parts)).toBe(true);
    expect(await fits(step, scope, API, { tags: ["a"], meta: { note: "one\ntwo" }, amount: "250" })).toBe(false);
  });

  test.each([
    ['{"kg": 2500, "kg": 25}', "application/json"],
    ['{"kg": 25, "__proto__": {"kg": 2500}}', "application/json"],
    ['{"kg": 25} {"kg": 2500}', "application/json"],
    ['{"kg": 25}', "application/x-www-form-urlencoded"],
    ["kg=25&kg=2500", "application/x-www-form-urlencoded"],
    ["kg=25&kg[x]=2500", "application/x-www-form-urlencoded"],
    ["kg=25&=2500", "application/x-www-form-urlencoded"],
  ])("%s as %s hides no second amount", async (text, type) => {
    expect(await fits({ url: API, body: { kg: "{input.kg}" } }, { input: { kg: 25 } }, API, text, "POST", type)).toBe(
      false,
    );
  });

  test.each([
    ["25.0", 25, true],
    ["2.50E+1", 25, true],
    ["0.000000125", 1.25e-7, true],
    ["-0.0", -0, true],
    ["25.0000000000000000001", 25, false],
    ["9007199254740993.0", 2 ** 53, false],
    ["1e-999", 0, false],
  ])("%s against an approved %d fits only if no digit is lost", async (written, kg, isSame) => {
    const [step, text] = [{ url: API, body: { kg: "{input.kg}" } }, `{"kg": ${written}}`];
    expect(await fits(step, { input: { kg } }, API, text, "POST", "application/json")).toBe(isSame);
    expect((await write(API, text, "POST", "application/json")).body.value).toEqual(isSame ? { kg } : text);
  });

  test("an input that spells a placeholder is only text", async () => {
    const step = { url: "{input.to}", body: { text: "{input.text}" } };
    const input = { to: `${API}/?a={any}`, text: "{any}" };
    expect(await fits(step, { input }, input.to, { text: "{any}" })).toBe(true);
    expect(await fits(step, { input }, input.to, { text: "else" })).toBe(false);
    expect(await fits(step, { input }, `${API}/?a=1`, { text: "{any}" })).toBe(false);
  });

  test("a value in a path may keep its slashes or be encoded, and may not climb or open a query", async () => {
    const step = { url: "{setting.x.api}/repos/{input.repo}/issues" };
    const at = (repo) => ({ input: { repo }, settings: { "x.api": `${API}/v3/` } });
    expect(await fits(step, at("juniper/sité"), `${API}/v3/repos/juniper/sité/issues`)).toBe(true);
    expect(await fits(step, at("juniper/site"), `${API}/v3/repos/juniper%2Fsite/issues`)).toBe(true);
    expect(await fits(step, at("a"), `${API}/v3/repos%2Fa/issues`)).toBe(false);
    expect(await fits(step, at("../admin"), `${API}/v3/repos/../admin/issues`)).toBe(false);
    expect(await fits(step, at("a?x="), `${API}/v3/repos/a?x=/issues`)).toBe(false);
    expect(await fits(step, at(undefined), `${API}/v3/repos/undefined/issues`)).toBe(false);
  });

  test("uuid, now and any match their kind, and a missing input means a missing key", async () => {
    const step = { url: `${API}/{uuid}?q={input.q}`, body: { at: "{now}", text: "Hi {any}!", cc: "{input.cc}" } };
    const [url, body] = [`${API}/${randomUUID()}`, { at: new Date().toISOString(), text: "Hi there!" }];
    const tried = (to, more) => fits(step, { input: {} }, to, { ...body, ...more });
    expect(await tried(url)).toBe(true);
    expect(await tried(url, { at: Math.round(Date.now() / 1000) })).toBe(true);
    expect(await tried(url, { at: Date.now() + 3_600_000 })).toBe(false);
    expect(await tried(url, { text: "Bye there!" })).toBe(false);
    expect(await tried(url, { cc: null })).toBe(false);
    expect(await tried(`${url}?q=`)).toBe(false);
    expect(await tried(`${API}/7`)).toBe(false);
  });

  test("steps go once and in order, and a later one takes an earlier answer", async () => {
    const steps = [
      { method: "POST", url: `${API}/invoices` },
      { method: "POST", url: `${API}/invoices/{answer.0.id}/send` },
    ];
    const take = follow(steps, { input: {} });
    expect(take(await write(`${API}/invoices/in_7/send`)).fits).toBe(false);
    take(await write(`${API}/invoices`)).answered({ id: "in_7" });
    expect(take(await write(`${API}/invoices/in_8/send`)).differences).toEqual([
      { path: "url", approved: `"${API}/invoices/in_7/send"`, actual: `"${API}/invoices/in_8/send"` },
    ]);
    expect(take(await write(`${API}/invoices/in_7/send`)).fits).toBe(true);
    expect(take(await write(`${API}/invoices`))).toEqual({ fits: false, differences: [] });
  });
});

test("a card says when a slash in its path may leave escaped", () => {
  const open = (name) =>
    fillPlan([{ method: "DELETE", url: `${API}/files/{input.name}` }], { input: { name } })[0].open;
  expect([open("a b"), open("a/b")]).toEqual([[], [expect.stringContaining("%2F")]]);
});

test("a card shows the values, and says what is open", () => {
  const step = { method: "post", url: `${API}/{input.id}?v=2`, body: { rush: false, text: "{any}", key: "{uuid}" } };
  expect(fillPlan([step], { input: { id: "a b", rush: true } })).toEqual([
    {
      method: "POST",
      url: `${API}/a%20b`,
      query: { v: "2" },
      body: { rush: false, text: "{any}", key: "{uuid}" },
      open: [
        "body.rush may be the input's rush instead",
        "The module chooses body.text",
        "{uuid} is any UUID",
        "It may also carry the input's rush",
      ],
    },
  ]);
});

describe("learning", () => {
  async function learned(inputs, send, settings = {}) {
    const runs = [...inputs, ...inputs].map(async (input) => {
      const writes = await Promise.all(
        send(input).map(async (sent) => ({ write: await write(...sent), answer: { id: "in_77" } })),
      );
      return { input, settings, writes };
    });
    return learnPlan(await Promise.all(runs));
  }

  test("inputs, settings, answers, fresh ids and times become placeholders, and constants stay", async () => {
    const team = randomUUID();
    const send = ({ repo, kg, note }) => [
      [
        `${API}/v1/${repo}/orders?kg=${kg}`,
        { kg, count: 1, note, team, key: randomUUID(), at: Date.now(), text: `Bring ${kg} kg` },
      ],
      [`${API}/v1/orders/in_77/send`],
    ];
    const inputs = [
      { repo: "juniper/site", kg: 1 },
      { repo: "juniper/site", kg: 1, note: "rye" },
    ];
    expect(await learned(inputs, send, { "x.api": API })).toEqual({
      steps: [
        {
          method: "POST",
          url: "{setting.x.api}/v1/{input.repo}/orders?kg={input.kg}",
          body: {
            kg: "{input.kg}",
            count: 1,
            note: "{input.note}",
            team,
            key: "{uuid}",
            at: "{now}",
            text: "Bring {input.kg} kg",
          },
        },
        { method: "POST", url: "{setting.x.api}/v1/orders/{answer.0.id}/send" },
      ],
    });
  });

  test("a file is learned from the input that holds it", async () => {
    const send = ({ name, base64 }) => {
      const form = new FormData();
      form.set("file", new Blob([Buffer.from(base64, "base64")], { type: "image/png" }), name);
      return [[API, form]];
    };
    const { steps } = await learned([{ name: "a.png", base64: "aGVsbG8=" }], send);
    const input = { name: "b.png", base64: "/9j/4AAQ" };
    expect(follow(steps, { input })(await write(...send(input)[0])).fits).toBe(true);
    expect(follow(steps, { input })(await write(...send({ ...input, base64: "AAAA" })[0])).fits).toBe(false);
  });

  test.each([
    ["no write", () => [], "make no write", 0],
    ["a computed amount", ({ kg }) => [[API, { cents: kg * 180 }]], "does not carry input.kg", 1],
    ["a step that needs an answer", ({ kg }) => [[API, { kg }], [`${API}/undefined/send`]], "fakes no answer", 1],
    ["a random value", ({ kg }) => [[API, { kg, nonce: Math.random() }]], "neither the input nor a setting", 0],
    ["a placeholder of its own", ({ kg }) => [[API, { kg, to: "{any}" }]], "neither the input nor a setting", 0],
  ])("%s is doubted", async (_name, send, doubt, count) => {
    const plan = await learned([{ kg: 25 }], send);
    expect(plan.doubt).toContain(doubt);
    expect(plan.steps).toHaveLength(count);
  });

  test("a plan learned from one input fits the honest write for any other", async () => {
    const send = ({ id, title, labels }) => [
      [`${API}/items/${encodeURIComponent(id)}`, { title, labels, source: "vyre" }],
    ];
    const { steps } = await learned([{ id: "a7", title: "Rye", labels: ["x"] }], send);
    const text = fc.string({ unit: "binary", minLength: 1 });
    const id = text.filter((value) => !/(^|\/)\.\.?(\/|$)/.test(value));
    await fc.assert(
      fc.asyncProperty(fc.record({ id, title: text, labels: fc.array(text) }), async (given) => {
        const input = { ...given };
        expect(follow(steps, { input })(await write(...send(input)[0]))).toEqual({ fits: true });
      }),
      { seed: 12, numRuns: 200 },
    );
  });
});

test.each([
  [{ method: "GET", url: API }, "is a read"],
  [{ method: "DELETE", url: API }, 'outward "delete"'],
  [{ method: "POST", url: "/orders" }, "must start with https://"],
  [{ method: "POST", url: `${API}/{any}` }, "host or a path"],
  [{ method: "POST", url: API, body: "{any}" }, "a pay tool may not"],
  [{ method: "POST", url: API, body: "{inputs.kg}" }, "is no placeholder"],
  [{ method: "POST", url: API, body: "{setting.x.y}" }, "names no entry"],
  [{ method: "POST", url: API, body: "{answer.0.id}" }, "an earlier step"],
  [{ connection: "mail", tool: "send" }, "needs.connections"],
])("the step %j is refused", (step, problem) => {
  expect([...stepProblems(step, 0, { outward: "pay", settings: [], connections: [] })].join()).toContain(problem);
});
