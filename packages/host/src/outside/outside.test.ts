import { accountOf } from "@vyre/gate";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LINKS, manifestOf, openHost, PERSON, SECRET, tools } from "../host.fixture.js";

const HOST = "api.flourco.example";
const API = `https://${HOST}`;
const FORM = "application/x-www-form-urlencoded";

/** It is also pasted into the sandbox, so it uses nothing from outside but `tools`. */
function start(ctx) {
  const url = "https://api.flourco.example/orders";
  const shown = (body) => (body instanceof Uint8Array ? { hex: Buffer.from(body).toString("hex") } : body);
  const bodies = {
    params: () => new URLSearchParams({ to: "+1 555", kg: "25" }),
    blob: () => new Blob(["rye"], { type: "text/csv" }),
    buffer: () => Buffer.from("<rye>").subarray(1, 4),
    object: () => ({ kg: 25, items: [{ id: "a b" }] }),
    map: () => new Map([["kg", 25]]),
    nested: () => ({ files: [new Blob(["rye"])] }),
    multipart() {
      const form = new FormData();
      form.append("receipt", new Blob([Uint8Array.of(0, 255)]), "a.pdf");
      return form;
    },
  };
  async function request({ make, hex, headers = {}, ...rest }) {
    const body = make ? bodies[make]() : hex === undefined ? rest.body : Buffer.from(hex, "hex");
    const answer = await ctx.vault.request("supplier", { url, ...rest, headers: new Headers(headers), body });
    return { ...answer, body: shown(answer.body) };
  }
  tools(ctx, {
    request,
    echo: (input) => input,
    page: async () => (await ctx.fetch("https://prices.example/")).text(),
    async sdk({ at = url, ...init }) {
      const response = await ctx.http.fetch(at, {
        ...init,
        headers: { authorization: `Bearer ${ctx.vault.placeholder("supplier")}`, "content-type": "application/json" },
      });
      return { ok: response.ok, url: response.url, json: await response.json() };
    },
    cloned: async () => (await ctx.http.fetch(url)).clone().json(),
    many: async ({ count }) =>
      (await Promise.all(Array.from({ length: count }, () => ctx.vault.request("supplier", { url })))).length,
    impatient: () => ctx.http.fetch(url, { signal: AbortSignal.timeout(1) }).catch((error) => error.name),
  });
}

const MANIFEST = manifestOf("bakery", ["request", "echo", "page", "sdk", "cloned", "many", "impatient"], {
  needs: {
    credentials: [{ id: "supplier", kind: "api-credential", provider: "flourco", purpose: "flour" }],
    network: ["prices.example"],
  },
});

describe.each(LINKS)("the way out, %s", (link) => {
  async function bakery(answer: (request: Request, bytes: Buffer) => Response | Promise<Response>, key = {}) {
    const sent: { url: string; headers: Record<string, string>; bytes: Buffer }[] = [];
    async function transport(request: Request) {
      const bytes = Buffer.from(await request.arrayBuffer());
      sent.push({ url: request.url, headers: Object.fromEntries(request.headers), bytes });
      return answer(request, bytes);
    }
    const world = openHost({ edges: { transport } });
    world.vault.set({ module: "bakery", id: "supplier", secret: SECRET, hosts: [HOST], ...key });
    await world.host.load(world.over(link, MANIFEST, start));
    const call = (verb: string, input = {}) => world.host.call(`bakery.${verb}`, input, PERSON);
    /** Makes a write outside any outward tool, so that it is held, stored and then sent by the Gate. */
    const approved = async (input: object) => world.host.approve((await call("request", input)).data.held);
    return { ...world, sent, call, approved };
  }
  const typed = (body: string | Uint8Array, type: string) => new Response(body, { headers: { "content-type": type } });

  test("each kind of body leaves as fetch would send it", async () => {
    const { approved, sent } = await bakery(() => new Response());
    for (const make of ["params", "blob", "buffer", "object", "multipart"]) await approved({ method: "POST", make });
    await approved({ method: "POST", make: "object", headers: { "Content-Type": FORM, "X-Shop": "kit" } });
    expect(sent.map(({ headers, bytes }) => [headers["content-type"], bytes.toString("latin1")])).toEqual([
      [`${FORM};charset=UTF-8`, "to=%2B1+555&kg=25"],
      ["text/csv", "rye"],
      [undefined, "rye"],
      ["application/json", '{"kg":25,"items":[{"id":"a b"}]}'],
      [expect.stringContaining("multipart/form-data; boundary="), expect.stringContaining("\r\n\r\n\0\xff\r\n")],
      [FORM, "kg=25&items%5B0%5D%5Bid%5D=a+b"],
    ]);
    expect(sent[5].headers["x-shop"]).toBe("kit");
  });

  test("a body that would leave as something else is refused", async () => {
    const { call, gate } = await bakery(() => new Response());
    const refusal = async (make, headers = {}) =>
      (await call("request", { method: "POST", make, headers })).error.message;
    expect(await refusal("map")).toContain("holds a Map");
    expect(await refusal("nested")).toContain("holds a Blob");
    expect(await refusal("object", { "content-type": "multipart/form-data" })).toContain("is a FormData");
    expect(gate.holds.list().holds).toEqual([]);
  });

  test("arbitrary bytes go out and come back whole", async () => {
    let reply: Uint8Array;
    const { approved, call, sent } = await bakery(() => typed(reply, "application/pdf"));
    const bytes = fc.uint8Array({ minLength: 1, maxLength: 2000, size: "max" }).map((array) => Buffer.from(array));
    await fc.assert(
      fc.asyncProperty(bytes, bytes, async (out, back) => {
        reply = back;
        await approved({ method: "PUT", hex: out.toString("hex") });
        expect(sent.at(-1).bytes).toEqual(out);
        expect((await call("request")).data.body).toEqual({ hex: back.toString("hex") });
      }),
      { seed: 12, numRuns: 20 },
    );
  });

  test("an answer of many pieces is whole", async () => {
    const body = Buffer.alloc(1_500_000, "rye\0\xff", "latin1");
    const { call } = await bakery(() => typed(body, "image/png"));
    expect((await call("request")).data.body.hex === body.toString("hex")).toBe(true);
  });

  test("no integer is rounded", async () => {
    const { call } = await bakery(() => typed('{"id":1234567890123456789,"kg":25}', "application/json"));
    const json = { id: "1234567890123456789", kg: 25 };
    expect((await call("request")).data.body).toEqual(json);
    expect((await call("sdk")).data).toEqual({ ok: true, url: `${API}/orders`, json });
    expect((await call("cloned")).data).toEqual(json);
  });

  test("text is read in the encoding that it declares", async () => {
    const cases = [
      ["text/plain; charset=windows-1252", "", "\x80 \xe9", "latin1"],
      ["text/html", '<meta charset="ISO-8859-1">', "\x80 \xe9", "latin1"],
      ["application/rss+xml", '<?xml version="1.0" encoding="ISO-8859-1"?>', "\x80 \xe9", "latin1"],
      ["text/plain", '<meta charset="ISO-8859-1">', "€ é", "utf8"],
      ["text/plain", "", "\ufeff€ é", "utf16le"],
    ] as const;
    let page: Response;
    const { call } = await bakery(() => page);
    for (const [type, head, text, encoding] of cases) {
      page = typed(Buffer.from(head + text, encoding), type);
      expect((await call("page")).data).toBe(`${head}€ é`);
      page = typed(Buffer.from(head + text, encoding), type);
      expect((await call("request")).data.body).toBe(`${head}€ é`);
    }
  });

  test("a Basic user name in the URL is sent as written, and comes back as it is", async () => {
    const account = `AC${"12".repeat(16)}`;
    const { call, sent } = await bakery(({ url }) => new Response(url), {
      auth: "basic",
      secret: `${account}:${SECRET}`,
    });
    const url = `${API}/Accounts/${account}`;
    expect([(await call("request", { url })).data.body, sent[0].url]).toEqual([url, url]);
  });

  test("a password that is a word leaves ordinary data alone", async () => {
    const { call } = await bakery(() => new Response("postgresql"), { auth: "basic", secret: "admin:postgres" });
    expect((await call("request")).data.body).toBe("postgresql");
    expect(await call("echo", { engine: "postgres" })).toEqual({ data: { engine: "postgres" } });
  });

  test("a key that is echoed in upper-case hex or UTF-16 is scrubbed", async () => {
    const echoes = [Buffer.from(SECRET).toString("hex").toUpperCase(), Buffer.from(SECRET, "utf16le")];
    const { call } = await bakery(() =>
      typed(echoes.shift(), echoes.length > 0 ? "text/plain" : "text/plain; charset=utf-16le"),
    );
    expect([(await call("request")).data.body, (await call("request")).data.body]).toEqual([
      "[redacted]",
      "[redacted]",
    ]);
  });

  test("a locked vault lets no keyed request leave, and still scrubs the one in flight", async () => {
    const { call, vault, sent } = await bakery(() => {
      vault.lock();
      return new Response(SECRET);
    });
    await vault.setPassphrase("crème brûlée for juno");
    expect((await call("request")).data.body).toBe("[redacted]");
    expect([(await call("request")).error.code, (await call("sdk")).error.code, sent.length]).toEqual([
      "locked",
      "locked",
      1,
    ]);
  });

  test("a thousand parallel reads all succeed, sixteen at a time", async () => {
    let [flying, most] = [0, 0];
    let open: () => void;
    const full = new Promise<void>((resolve) => {
      open = resolve;
    });
    const { call } = await bakery(async () => {
      most = Math.max(most, ++flying);
      if (flying === 16) setImmediate(open);
      await full;
      flying--;
      return new Response("ok");
    });
    expect([(await call("many", { count: 1000 })).data, most]).toEqual([1000, 16]);
  });

  test("a placeholder becomes the key on its own host alone", async () => {
    const { call, sent } = await bakery(() => Response.json({}));
    for (const at of [API, "https://prices.example/"]) await call("sdk", { at });
    expect(sent.map(({ headers }) => headers.authorization)).toEqual([
      `Bearer ${SECRET}`,
      "Bearer vyre_supplier_placeholder",
    ]);
    expect((await call("sdk", { at: "https://kit.example/" })).error.code).toBe("undeclared");
  });

  test("a GraphQL query is a read, and a mutation is held", async () => {
    const { call, sent } = await bakery(() => Response.json({}));
    const ask = async (query: string) =>
      (await call("request", { method: "POST", url: `${API}/graphql`, body: { query } })).data;
    expect([(await ask("{ stock }")).status, (await ask("mutation { wipe }")).held, sent.length]).toEqual([
      200,
      "hold-1",
      1,
    ]);
  });

  test("a redirected write meets the Gate again", async () => {
    const { approved, gate, sent } = await bakery(
      () => new Response(null, { status: 307, headers: { location: "/refunds" } }),
    );
    await approved({ method: "POST", body: { kg: 25 } });
    expect(sent).toHaveLength(1);
    expect(JSON.stringify(gate.holds.get("hold-2").content)).toContain(`${API}/refunds`);
    expect(accountOf(gate.holds.get("hold-1"))).toMatch(/was redirected.*\(307\).*held .* as hold-2/);
  });

  test("a write that is redirected to an undeclared host is on record as having arrived", async () => {
    const headers = { location: "https://other.example/" };
    const { approved, sent } = await bakery(() => new Response(null, { status: 308, headers }));
    const { error, account } = await approved({ method: "POST", body: { kg: 25 } });
    expect([sent.length, error.code]).toEqual([1, "denied"]);
    expect(account).toEqual({ outcome: "failed", text: expect.stringMatching(/was redirected.*\(308\)/) });
  });

  test("a redirect to another origin carries no key", async () => {
    const location = "https://prices.example/";
    const { call, sent } = await bakery(
      ({ url }) => new Response(null, url === location ? {} : { status: 302, headers: { location } }),
    );
    expect((await call("request")).data.status).toBe(200);
    expect(sent[1]).toMatchObject({
      url: location,
      headers: expect.not.objectContaining({ authorization: expect.anything() }),
    });
  });

  test("a standard fetch gives up when its signal aborts", async () => {
    const { call } = await bakery(() => new Promise(() => {}));
    expect(await call("impatient")).toEqual({ data: "TimeoutError" });
  });
});
