import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test, vi } from "vitest";
import { createTransport as create } from "./index.js";
import { get, HOST, PUBLIC_ADDRESS, post, serve, whole } from "./server.fixture.js";

const createTransport: typeof create = (options) => create({ network: () => ({}), ...options });
const never = () => new Promise<never>(() => {});

test.each([[["10.0.0.1"]], [[PUBLIC_ADDRESS, "169.254.169.254"]], [["::ffff:127.0.0.1"]], [["not an address"]]])(
  "DNS answering %j is denied, and nothing is dialled",
  async (addresses) => {
    const dial = vi.fn(never);
    await expect(createTransport({ resolve: async () => addresses, dial })(post())).rejects.toMatchObject({
      code: "denied",
    });
    expect(dial).not.toHaveBeenCalled();
  },
);

test("when DNS changes its answer, only the checked address is dialled", async () => {
  const resolve = vi.fn().mockResolvedValueOnce([PUBLIC_ADDRESS]).mockResolvedValue(["10.0.0.1"]);
  const { transport, dial } = await serve((_, response) => response.end(), { resolve });
  await transport(post());
  await expect(transport(get())).rejects.toMatchObject({ code: "denied" });
  expect(dial.mock.calls.map(([address, port]) => [address, port])).toEqual([[PUBLIC_ADDRESS, 443]]);
});

test("an address that refuses gives way to the next, and the write goes once", async () => {
  const resolve = async () => ["2606:4700::1111", PUBLIC_ADDRESS];
  const { transport, dial, seen } = await serve((_, response) => response.end(), { resolve });
  dial.mockRejectedValueOnce(new Error("refused"));
  await transport(post());
  expect(dial.mock.calls.map(([address]) => address)).toEqual([PUBLIC_ADDRESS, "2606:4700::1111"]);
  expect(seen).toHaveLength(1);
});

test("a silent address gives way to the next, even when garbage is collected meanwhile", async () => {
  const resolve = async () => [PUBLIC_ADDRESS, "93.184.216.35"];
  const { transport, dial } = await serve((_, response) => response.end("rye"), { resolve });
  const dialled = new Promise<void>((done) =>
    dial.mockImplementationOnce(() => {
      done();
      return never();
    }),
  );
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const answer = whole(transport(get()));
  await dialled;
  await new Promise(setImmediate);
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  vi.advanceTimersByTime(4_000);
  expect(await answer).toBe("rye");
});

test.each([
  ["DNS fails", { resolve: () => Promise.reject(new Error("ENOTFOUND")) }],
  ["DNS is empty", { resolve: async () => [] }],
  ["DNS hangs", { resolve: never }],
  ["the dial is refused", { dial: () => Promise.reject(new Error("ECONNREFUSED")) }],
  ["the dial hangs", {}],
])("a write is unreachable when %s", async (_, options) => {
  const transport = createTransport({ resolve: async () => [PUBLIC_ADDRESS], dial: never, timeoutMs: 20, ...options });
  await expect(transport(post())).rejects.toMatchObject({ code: "unreachable" });
});

test("a certificate for another name gets no request", async () => {
  const { transport, seen } = await serve((_, response) => response.end());
  await expect(transport(post("", "https://kit.example/"))).rejects.toMatchObject({
    code: "unreachable",
    message: expect.stringContaining("ALTNAME"),
  });
  expect(seen).toEqual([]);
});

test("an untrusted certificate gets no request, whatever the environment says", async () => {
  vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { transport, seen } = await serve((_, response) => response.end(), { ca: undefined });
  await expect(transport(post())).rejects.toMatchObject({ code: "unreachable" });
  expect(seen).toEqual([]);
});

test("a mapped host reaches its origin, and its redirects keep the mapped name", async () => {
  const { port, seen } = await serve(
    (request, response) => response.writeHead(302, { location: `http://${request.headers.host}/next?a=1` }).end(),
    { secure: false },
  );
  const transport = createTransport({ mapped: () => `http://127.0.0.1:${port}`, resolve: never });
  const { headers } = await transport(get(`https://${HOST}//kit.example/a?b`));
  expect(seen[0]?.request.url).toBe("//kit.example/a?b");
  expect(headers.get("location")).toBe(`https://${HOST}/next?a=1`);
});

test("a mapping opens nothing for other hosts", async () => {
  const dial = vi.fn(never);
  const mapped = (host: string) => (host === HOST ? "http://10.0.0.1" : undefined);
  const transport = createTransport({ mapped, resolve: async () => ["10.0.0.1"], dial });
  for (const url of ["https://kit.example/", `https://${HOST}:8443/`, "https://10.0.0.1/"]) {
    await expect(transport(get(url))).rejects.toMatchObject({ code: "denied" });
  }
  expect(dial).not.toHaveBeenCalled();
});
