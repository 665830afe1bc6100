import type { RequestListener } from "node:http";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { LIMITS } from "@vyre/contract";
import { expect, onTestFinished, test, vi } from "vitest";
import { get, HOST, post, serve } from "./server.fixture.js";

const answering =
  (body: Buffer | string, headers = {}): RequestListener =>
  (_, response) =>
    response.writeHead(200, headers).end(body);

test("a request arrives whole over TLS, framed by the transport", async () => {
  const { transport, seen } = await serve(answering("ok", { "X-Order": ["1", "2"] }));
  const answer = await transport({ ...post("crème"), headers: { "Content-Length": "1", Host: "kit.example" } });
  expect(answer).toMatchObject({ status: 200, headers: { "x-order": "1, 2" }, body: "ok" });
  expect(seen).toMatchObject([{ body: "crème", request: { headers: { host: HOST, "content-length": "6" } } }]);
});

test("each write has a connection of its own", async () => {
  const { transport, dial } = await serve(answering("ok"));
  await transport(post());
  await transport(post());
  expect(dial).toHaveBeenCalledTimes(2);
});

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
  ["deflate", deflateSync],
  ["deflate", deflateRawSync],
])("%s is undone, up to the limit and no further", async (encoding, compress) => {
  const fetchOf = async (size: number) => {
    const listener = answering(compress("a".repeat(size)), { "content-encoding": encoding });
    return (await serve(listener, { maxBytes: 1000 })).transport(get());
  };
  expect((await fetchOf(1000)).body).toBe("a".repeat(1000));
  await expect(fetchOf(1001)).rejects.toMatchObject({ code: "limit" });
});

test.each(["gzip", "compress"])("a body that is not readable as %s is refused", async (encoding) => {
  const { transport } = await serve(answering("plain", { "content-encoding": encoding }));
  await expect(transport(get())).rejects.toMatchObject({ code: "failed" });
});

test.each([
  ["iso-8859-1", Buffer.from("crème", "latin1")],
  ["utf-16", Buffer.from("\ufeffcrème", "utf16le")],
  ["utf-16", Buffer.from("crème")],
  ["nonsense", Buffer.from("\ufeffcrème")],
])("text labelled %s is decoded", async (charset, bytes) => {
  const { transport } = await serve(answering(bytes, { "content-type": `text/xml; charset=${charset}` }));
  expect((await transport(get())).body).toBe("crème");
});

test("4 MB is the limit in both directions", async () => {
  const large = "a".repeat(LIMITS.bodyBytes + 1);
  const { transport, dial } = await serve(answering(large));
  const refusal = { code: "limit", message: expect.stringContaining("4 MB") };
  await expect(transport(post(large))).rejects.toMatchObject(refusal);
  expect(dial).not.toHaveBeenCalled();
  await expect(transport(get())).rejects.toMatchObject(refusal);
});

test.each([{ headers: { a: "b\r\nc: d" } }, { method: "POST /" }])(
  "%j is refused before connecting",
  async (change) => {
    const { transport, dial } = await serve(answering("ok"));
    await expect(transport({ ...post(), ...change })).rejects.toMatchObject({ code: "bad_input" });
    expect(dial).not.toHaveBeenCalled();
  },
);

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
    ({ socket }) => socket.write("HTTP/1.1 200 OK\r\n\r\nha", () => setImmediate(() => setImmediate(timeOut))),
  ],
])("when the server %s, a read is %s and a write is unknown, each sent once", async (_, code, listener) => {
  const { transport, seen } = await serve(listener, { maxBytes: 1000 });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  await expect(transport(get())).rejects.toMatchObject({ code });
  await expect(transport(post())).rejects.toMatchObject({ code: "outcome_unknown" });
  expect(seen).toHaveLength(2);
});
