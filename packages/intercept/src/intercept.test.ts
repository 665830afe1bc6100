import { AsyncLocalStorage } from "node:async_hooks";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import http, { createServer } from "node:http";
import { request as httpsRequest } from "node:https";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import axios from "axios";
import * as undici from "undici";
import { afterAll, describe, expect, test } from "vitest";
import { intercept } from "./index.js";

const handlers = new AsyncLocalStorage();
const undo = intercept(() => handlers.getStore());
const real = createServer((_request, response) => response.end("real")).listen(0, "127.0.0.1");
await once(real, "listening");
const port = real.address().port;
afterAll(() => {
  undo();
  real.close().closeAllConnections();
});

const viaNode =
  (request) =>
  (url, { body, ...options }) =>
    new Promise((resolve, reject) =>
      request(url, options, (answer) => resolve(buffer(answer)))
        .on("error", reject)
        .end(body),
    );
const viaFetch = (fetch) => async (url, init) => Buffer.from(await (await fetch(url, init)).arrayBuffer());
const clients = {
  fetch: viaFetch((...args) => fetch(...args)),
  "undici's fetch": viaFetch(undici.fetch),
  "undici's request": async (url, init) => Buffer.from(await (await undici.request(url, init)).body.arrayBuffer()),
  "node:https": viaNode((...args) => httpsRequest(...args)),
  axios: async (url, { body, ...init }) =>
    (await axios({ url, data: body, responseType: "arraybuffer", proxy: false, ...init })).data,
};
// Were a request to get past, it would meet only this test's own server.
const origin = `https://127.0.0.1:${port}`;

describe.each(Object.entries(clients))("%s", (_name, send) => {
  test("becomes a Request, and bytes pass whole each way", async () => {
    const [sent, answered] = [randomBytes(300_000), randomBytes(300_000)];
    const seen = [];
    const handler = async (request) => {
      const body = Buffer.from(await request.arrayBuffer());
      seen.push([request.method, request.url, request.headers.get("x-api-key"), body.equals(sent)]);
      // As from fetch: the headers still tell of a compression that has been undone.
      return new Response(answered, { headers: { "content-encoding": "gzip", "content-length": "7" } });
    };
    const init = { method: "PUT", headers: { "x-api-key": "k" }, body: sent };
    const got = await handlers.run(handler, () => send(`${origin}/flour?kg=25%20`, init));
    expect(seen).toEqual([["PUT", `${origin}/flour?kg=25%20`, "k", true]]);
    expect(got.equals(answered)).toBe(true);
  });

  test("fails with the handler's reason", async () => {
    const refuse = () => Promise.reject(new Error("not on the card"));
    const error = await handlers.run(refuse, () => send(origin, {})).catch((thrown) => thrown);
    expect(`${error.message} ${error.cause?.message}`).toContain("not on the card");
  });

  test("tells the handler when it gives up", async () => {
    const stop = new AbortController();
    const told = [];
    const handler = (request) => {
      told.push(once(request.signal, "abort"));
      stop.abort();
      return new Promise(() => {});
    };
    await expect(handlers.run(handler, () => send(origin, { signal: stop.signal }))).rejects.toThrow();
    expect(await Promise.all(told)).toHaveLength(1);
  });
});

test.each([
  ["fetch", clients.fetch],
  ["node:http", viaNode((...args) => http.request(...args))],
])("%s with no handler is left alone, and the two never share a connection", async (_name, send) => {
  const get = async () => String(await send(`http://127.0.0.1:${port}/`, {}));
  const ours = () => handlers.run(async () => new Response("ours"), get);
  expect([await get(), await ours(), await get(), await ours()]).toEqual(["real", "ours", "real", "ours"]);
});

test("a path that looks like a host, and a Host header, do not change where it goes", async () => {
  const echo = async ({ url }) => new Response(url);
  const options = { path: "//other.example/x", headers: { host: "other.example" } };
  const url = await handlers.run(echo, () => clients["node:https"](origin, options));
  expect(String(url)).toBe(`${origin}//other.example/x`);
});

test("another protocol is refused, saying so", async () => {
  const socket = handlers.run(
    async () => new Response(),
    () => connect(port, "127.0.0.1"),
  );
  socket.write("*1\r\n$4\r\nPING\r\n");
  expect((await once(socket, "error"))[0].message).toContain("only HTTP/1.1");
});
