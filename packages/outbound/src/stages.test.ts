import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import {
  createQueue,
  declared,
  fromStored,
  graphqlOperations,
  isRead,
  pipeline,
  plain,
  redirects,
  scrub,
  toStored,
} from "./index.js";

const A = "https://a.juniper.example";
const B = "https://b.juniper.example";
const coded = (code: string, text = "") => expect.objectContaining({ code, message: expect.stringContaining(text) });

describe("redirects", () => {
  function run(method: string, moves: Record<string, [status: number, location: string]>, init = {}) {
    const hops = [];
    const hosts = declared(["*.juniper.example"], () => Object.assign(new Error("not declared"), { code: "denied" }));
    const send = pipeline([redirects, plain, hosts], async (hop) => {
      hops.push({ method: hop.method, url: hop.url, headers: Object.fromEntries(hop.headers), body: await hop.text() });
      const [status = 200, location = ""] = moves[hop.url] ?? [];
      return new Response(hop.url, { status, headers: { location } });
    });
    const headers = { accept: "text/xml", authorization: "key" };
    return {
      hops,
      answer: send(new Request(`${A}/`, { method, headers, body: method === "POST" ? "25 kg" : null, ...init })),
    };
  }

  test("headers follow within an origin, and never again once they have left it", async () => {
    const { hops, answer } = run("GET", {
      [`${A}/`]: [301, "/1"],
      [`${A}/1`]: [307, `${B}/2`],
      [`${B}/2`]: [302, `${A}/3`],
    });
    expect(await answer).toMatchObject({ url: `${A}/3`, redirected: true });
    expect(hops.map(({ headers }) => headers.authorization)).toEqual(["key", "key", undefined, undefined]);
    expect(hops[2].headers).toEqual({ accept: "text/xml" });
  });

  test.each([
    ["https://kit.example/", "denied"],
    ["http://a.juniper.example/", "denied"],
    ["https://10.0.0.1/", "denied"],
    ["https://", "failed"],
  ])("one to %s is %s", async (location, code) => {
    const { hops, answer } = run("GET", { [`${A}/`]: [302, location] });
    await expect(answer).rejects.toEqual(coded(code, "redirected"));
    expect(hops).toHaveLength(1);
  });

  test("a loop ends at the limit", async () => {
    const { hops, answer } = run("GET", { [`${A}/`]: [302, "/"] });
    await expect(answer).rejects.toEqual(coded("limit"));
    expect(hops).toHaveLength(6);
  });

  test.each([
    ["POST", 301, {}],
    ["POST", 302, {}],
    ["GET", 302, { redirect: "manual" }],
  ])("a %s that gets %i with %j has that for its answer", async (method, status, init) => {
    const { hops, answer } = run(method, { [`${A}/`]: [status, "/1"] }, init);
    expect([(await answer).status, hops.length]).toEqual([status, 1]);
  });

  test.each([
    [303, { method: "GET", body: "" }],
    [307, { method: "POST", body: "25 kg" }],
  ])("a write's %i is followed by %j", async (status, hop) => {
    const { hops, answer } = run("POST", { [`${A}/`]: [status, "/1"] });
    await answer;
    expect(hops[1]).toMatchObject({ url: `${A}/1`, ...hop });
  });

  test("a write that landed is not reported as denied because of its 303", async () => {
    expect((await run("POST", { [`${A}/`]: [303, "https://kit.example/"] }).answer).status).toBe(303);
  });
});

describe("reads", () => {
  const graphql = (body: unknown, path = "/graphql", type = "application/json") =>
    fromStored({ method: "POST", url: A + path, headers: { "content-type": type }, body });
  const READ = {
    query: "query Stock($id: ID) { stock(id: $id) { kg } }",
    variables: { id: "a:b" },
    operationName: "Stock",
  };

  test.each([
    graphql(READ),
    graphql({ ...READ, extensions: { clientLibrary: { name: "@apollo/client", version: "4.1.8" } } }),
    graphql([READ, { query: '# mutation\n{ find(text: "mutation { a }") }' }], "/admin/api/graphql.json"),
    graphql("{ stock }", "/v1/graphql/", "application/graphql"),
  ])("GraphQL that only queries is a read (%#)", async (request) => expect(await isRead(request)).toBe(true));

  test.each([
    graphql({ query: "query A { a } mutation B { b }", operationName: "A" }),
    graphql([READ, { query: "mutation { b }" }]),
    graphql({ query: "subscription { b }" }),
    graphql({ ...READ, extensions: { persistedQuery: {}, clientLibrary: {} } }),
    graphql({ ...READ, extensions: '{"persistedQuery":{}}' }),
    graphql('{"query":"mutation { b }","quer\\u0079":"{ a }"}'),
    graphql(READ, "/graphql?query=mutation{b}"),
    graphql(READ, "/orders"),
    graphql(READ, "/graphql/delete"),
    graphql(READ, "/graphql", "application/x-www-form-urlencoded"),
    graphql({ query: "{ a" }),
    graphql([]),
  ])("anything else is a write (%#)", async (request) => expect(await isRead(request)).toBe(false));

  test("aliases and fragments hide no top-level field", async () => {
    const query = "mutation { note: wipe { id } ...More } fragment More on M { ... on M { add } ...More }";
    expect(await graphqlOperations(graphql({ query }))).toEqual([{ type: "mutation", fields: ["add", "wipe"] }]);
  });
});

describe("stored requests", () => {
  test("any body comes back byte for byte", async () => {
    const texts = fc.oneof(
      fc.json(),
      fc.string({ unit: "binary" }),
      fc.constantFrom("\ufeff{}", '{"id":1234567890123456789}', "{ }", "null"),
    );
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.uint8Array(), texts), async (given) => {
        const body = Buffer.from(given);
        const stored = await toStored(
          new Request(A, { method: "PUT", headers: { "content-type": "application/json" }, body }),
        );
        expect(Buffer.from(await fromStored(JSON.parse(JSON.stringify(stored))).arrayBuffer())).toEqual(body);
      }),
      { seed: 8, numRuns: 200 },
    );
  });

  test("a query is added to the URL's own", () => {
    expect(fromStored({ url: `${A}/?a=1#b`, query: { note: "a b+c", rush: true } }).url).toBe(
      `${A}/?a=1&note=a%20b%2Bc&rush=true`,
    );
  });

  const typed = (type: string, body: string) => ({ method: "POST", headers: { "content-type": type }, body });

  test.each([
    [{ url: "orders" }, "bad_input", "not valid"],
    [{ url: "http://kit.example" }, "denied", "https"],
    [{ method: "GET /" }, "bad_input", "method"],
    [{ method: "trace" }, "method_not_allowed", "TRACE"],
    [{ body: "a" }, "bad_input", "has no body"],
    [{ json: {} }, "bad_input", 'no "json"'],
    [{ query: { a: [1] } }, "bad_input", "query.a"],
    [{ headers: { "X-HTTP-Method-Override": "DELETE" } }, "bad_input", "may not be set"],
    [{ url: `${A}?%5Fmethod=DELETE` }, "bad_input", "overrides the method"],
    [{ method: "POST", body: { _method: "DELETE" } }, "bad_input", "overrides the method"],
    [typed("application/x-www-form-urlencoded", "_method=DELETE"), "bad_input", "overrides the method"],
    [
      typed("multipart/form-data", '--a\r\nContent-Disposition: form-data; name="_method"'),
      "bad_input",
      "overrides the method",
    ],
    [{ method: "POST", body: "é".repeat(2 ** 24 + 1) }, "limit", "32 MB"],
  ])("bad request %# is refused with its cause", async (change, code, why) => {
    const send = async () => pipeline([plain], () => expect.unreachable())(fromStored({ url: A, ...change }));
    await expect(send()).rejects.toEqual(coded(code, why));
  });
});

describe("the queue", () => {
  const turn = () => new Promise(setImmediate);

  test("sixteen requests are in flight, and a failure frees its turn", async () => {
    let [flying, most] = [0, 0];
    const send = pipeline([createQueue()([])], async ({ url }) => {
      most = Math.max(most, ++flying);
      await turn();
      flying--;
      return url.endsWith("0") ? Promise.reject(new Error("no")) : new Response("ok");
    });
    const ends = await Promise.allSettled(Array.from({ length: 200 }, (_, n) => send(new Request(`${A}/${n}`))));
    expect([most, ends.filter(({ status }) => status === "fulfilled").length]).toEqual([16, 180]);
  });

  test("large answers are not fetched faster than they are read", async () => {
    const send = pipeline([createQueue()([])], async () => new Response(Buffer.alloc(2 ** 21)));
    const ready = [];
    for (let n = 0; n < 3; n++) void send(new Request(A)).then((response) => ready.push(response));
    await vi.waitFor(() => expect(ready).toHaveLength(2));
    for (let n = 0; n < 5; n++) await turn();
    expect(ready).toHaveLength(2);
    expect((await ready[0].arrayBuffer()).byteLength).toBe(2 ** 21);
    await vi.waitFor(() => expect(ready).toHaveLength(3));
  });
});

describe("scrubbing", () => {
  const answered = async (secret: string, response: Response) =>
    pipeline([scrub([secret])], async () => response)(new Request(A));

  test("a key of digits that comes back as a number leaves valid JSON", async () => {
    expect(await (await answered("12345678", Response.json([12345678, "a 12345678", 123456789]))).json()).toEqual([
      "[redacted]",
      "a [redacted]",
      123456789,
    ]);
  });

  test("a stream of events is scrubbed as it comes, across its chunks", async () => {
    const chunks = ["data: flour-", "key-0123\n\nda"].map((text) => Buffer.from(text));
    const stream = new ReadableStream({ start: (controller) => void chunks.map((chunk) => controller.enqueue(chunk)) });
    const { body } = await answered(
      "flour-key-0123",
      new Response(stream, { headers: { "content-type": "text/event-stream" } }),
    );
    expect(String((await body.getReader().read()).value)).toBe("data: [redacted]\n\n");
  });
});
