import type { RequestListener } from "node:http";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { LIMITS } from "@vyre/contract";
import { expect, onTestFinished, test, vi } from "vitest";
import { get, HOST, post, serve, whole } from "./server.fixture.js";

const answering =
  (body: Buffer | string, headers = {}): RequestListener =>
  (_, response) =>
    response.writeHead(200, headers).end(body);

test("a request arrives whole over TLS, framed by the transport", async () => {
  const { transport, seen } = await serve(answering("ok", { "X-Order": ["1", "2"] }));
  const answer = await transport(post("crème", undefined, { "Content-Length": "1", Host: "kit.example" }));
  expect([answer.status, answer.headers.get("x-order"), await answer.text()]).toEqual([200, "1, 2", "ok"]);
  expect(seen).toMatchObject([{ body: "crème", request: { headers: { host: HOST, "content-length": "6" } } }]);
});

test("each write has a connection of its own", async () => {
  const { transport, dial } = await serve(answering("ok"));
  await transport(post());
  await transport(post());
  expect(dial).toHaveBeenCalledTimes(2);
});

test("reads share a connection, which no write uses", async () => {
  const { transport, dial } = await serve(answering("ok"));
  for (let count = 0; count < 5; count++) await whole(transport(get()));
  await whole(transport(post("{}"), { read: true }));
  expect(dial).toHaveBeenCalledTimes(1);
  await whole(transport(post()));
  expect(dial).toHaveBeenCalledTimes(2);
});

test("a read on a connection that the server has just closed is made again", async () => {
  const { transport, seen } = await serve(({ socket }, response) =>
    seen.length === 2 ? socket.destroy() : response.end("ok"),
  );
  expect([await whole(transport(get())), await whole(transport(get()))]).toEqual(["ok", "ok"]);
});

test("an answer streams, until its request is aborted", async () => {
  const { transport } = await serve((_, response) => response.write("data: 1\n\n"));
  const stop = new AbortController();
  const reader = (await transport(new Request(get(), { signal: stop.signal }))).body.getReader();
  expect(String((await reader.read()).value)).toBe("data: 1\n\n");
  stop.abort();
  await expect(reader.read()).rejects.toMatchObject({ code: "cancelled" });
});

test("only a URL that the person typed may be private", async () => {
  const { transport, port } = await serve(answering("ok"), { secure: false });
  await expect(transport(get(`http://127.0.0.1:${port}/`))).rejects.toMatchObject({ code: "denied" });
  expect(await whole(transport(get(`http://127.0.0.1:${port}/`), { trusted: true }))).toBe("ok");
});

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
  ["deflate", deflateSync],
])("%s is undone, up to the limit and no further", async (encoding, compress) => {
  const fetchOf = async (size: number) => {
    const listener = answering(compress("a".repeat(size)), { "content-encoding": encoding });
    return whole((await serve(listener, { maxBytes: 1000 })).transport(get()));
  };
  expect(await fetchOf(1000)).toBe("a".repeat(1000));
  await expect(fetchOf(1001)).rejects.toMatchObject({ code: "limit" });
});

test.each(["gzip", "compress"])("a body that is not readable as %s is refused", async (encoding) => {
  const { transport } = await serve(answering("plain", { "content-encoding": encoding }));
  await expect(whole(transport(get()))).rejects.toMatchObject({ code: "failed" });
});

test("32 MB is the limit in both directions", async () => {
  const large = "a".repeat(LIMITS.httpBytes + 1);
  const { transport, dial } = await serve(answering(large));
  const refusal = { code: "limit", message: expect.stringContaining("32 MB") };
  await expect(transport(post(large))).rejects.toMatchObject(refusal);
  expect(dial).not.toHaveBeenCalled();
  await expect(whole(transport(get()))).rejects.toMatchObject(refusal);
});

test("a header that HTTP cannot carry is refused before connecting", async () => {
  const { transport, dial } = await serve(answering("ok"));
  await expect(transport(post("", undefined, { a: "\x01" }))).rejects.toMatchObject({ code: "bad_input" });
  expect(dial).not.toHaveBeenCalled();
});

const realSetTimeout = setTimeout;
const timeOut = () => vi.advanceTimersByTime(30_000);

test.each<[string, string, RequestListener]>([
  ["drops the connection", "failed", (request) => request.socket.destroy()],
  ["stops halfway", "failed", ({ socket }) => socket.end("HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nha")],
  ["does not speak HTTP", "failed", ({ socket }) => socket.end("hello\r\n\r\n")],
  [
    "switches protocol",
    "failed",
    ({ socket }) => socket.write("HTTP/1.1 101 \r\nconnection: upgrade\r\nupgrade: a\r\n\r\n"),
  ],
  ["answers too much", "limit", answering("a".repeat(1001))],
  ["never answers", "timeout", timeOut],
  [
    "never finishes",
    "timeout",
    ({ socket }) => socket.write("HTTP/1.1 200 OK\r\n\r\nha", () => void realSetTimeout(timeOut, 50)),
  ],
])("when the server %s, a read is %s and a write is unknown, each sent once", async (_, code, listener) => {
  const { transport, seen } = await serve(listener, { maxBytes: 1000 });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  await expect(whole(transport(get()))).rejects.toMatchObject({ code });
  await expect(whole(transport(post()))).rejects.toMatchObject({ code: "outcome_unknown" });
  expect(seen).toHaveLength(2);
});
