import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { testModule } from "../index.js";
import { writeModule } from "../module.fixture.js";
import { PATIENT } from "./both-links.fixture.js";

const SDK = `const https = require("node:https");
const { text } = require("node:stream/consumers");
const kept = globalThis.fetch;
exports.byFetch = async (url, key) => (await kept(url, { headers: { "x-key": key } })).text();
exports.byHttps = (url, key, method) => new Promise((resolve, reject) =>
  https.request(url, { method, headers: { "x-key": key } }, (answer) => resolve(text(answer)))
    .on("error", () => reject(new Error("the connection broke"))).end());`;

const supplier = {
  id: "supplier",
  kind: "key",
  provider: "flourco",
  purpose: "flour",
  hosts: ["api.flourco.example"],
  auth: "header:x-key",
};
const API = "https://api.flourco.example/stock";

describe.each([false, true])("a dependency's requests (sandbox: %s)", (sandbox) => {
  async function open(fakes: object) {
    const start = `const { default: sdk } = await import("flour-sdk");
      go(({ by, url, method }) => sdk[by](url, ctx.vault.placeholder("supplier"), method));`;
    const dir = writeModule(start, { needs: { credentials: [supplier] } });
    mkdirSync(join(dir, "node_modules/flour-sdk"), { recursive: true });
    writeFileSync(join(dir, "node_modules/flour-sdk/index.js"), SDK);
    writeFileSync(join(dir, "node_modules/flour-sdk/package.json"), '{ "main": "index.js" }');
    const h = await testModule(dir, { ...fakes, sandbox, timing: PATIENT });
    onTestFinished(() => h.stop());
    return h;
  }

  test("reach the fakes, while the test's own fetch is left alone", async () => {
    const server = createServer((_, response) => response.end("rye"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    const own = async () => (await fetch(`http://127.0.0.1:${server.address().port}`)).text();
    const h = await open({ vault: { supplier: async () => ({ body: await own() }) } });
    for (const by of ["byFetch", "byHttps"])
      expect(await h.call("bakery.go", { by, url: API })).toEqual({ data: "rye" });
    expect([await own(), h.calls.map(({ member }) => member)]).toEqual(["rye", ["http.fetch", "http.fetch"]]);
  });

  test("wait at the Gate when they write", async () => {
    const h = await open({});
    expect(await h.call("bakery.go", { by: "byHttps", url: API, method: "POST" })).toMatchObject({ held: "hold-1" });
  });

  test("are refused elsewhere, with the cause that the SDK hid", async () => {
    const h = await open({});
    const { error } = await h.call("bakery.go", { by: "byHttps", url: "https://kit.example/" });
    expect(error).toEqual({ code: "undeclared", message: expect.stringMatching(/kit\.example.*the connection broke/) });
  });
});
