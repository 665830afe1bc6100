import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createTransport, networkOf } from "./index.js";
import { proxyFor } from "./network.js";
import { get, HOST, post, serve, whole } from "./server.fixture.js";

/** A vendor whose certificate only the company's file vouches for, behind a proxy that leads only to that vendor. */
async function company(status = 200) {
  const { port, certificate, seen } = await serve((_, response) => response.end("rye"));
  const asked = [];
  const proxy = createServer().on("connect", ({ url, headers }, socket) => {
    asked.push([url, headers["proxy-authorization"]]);
    if (status !== 200) return void socket.end(`HTTP/1.1 ${status} No\r\n\r\n`);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket
      .on("error", () => {})
      .pipe(connect(port, "127.0.0.1").on("error", () => {}))
      .pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const folder = mkdtempSync(join(tmpdir(), "vyre-ca-"));
  writeFileSync(join(folder, "ca.pem"), certificate.cert);
  onTestFinished(() => {
    proxy.close();
    rmSync(folder, { recursive: true });
  });
  const env = {
    HTTPS_PROXY: `http://alex:p%40ss@127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    NODE_EXTRA_CA_CERTS: join(folder, "ca.pem"),
  };
  const transport = (change = {}, resolve = () => Promise.reject(new Error("ENOTFOUND"))) =>
    createTransport({ network: () => networkOf({ ...env, ...change }), resolve });
  return { transport, asked, seen };
}

test("a proxy and a company's certificate authority are used, where names do not resolve", async () => {
  const { transport, asked } = await company();
  expect(await whole(transport()(get()))).toBe("rye");
  expect(asked).toEqual([[`${HOST}:443`, `Basic ${btoa("alex:p@ss")}`]]);
  await expect(transport({ NODE_EXTRA_CA_CERTS: "" })(get())).rejects.toMatchObject({ code: "unreachable" });
});

test("a name that resolves to a private address is not asked of the proxy", async () => {
  const { transport, asked } = await company();
  await expect(transport({}, async () => ["10.0.0.1"])(get())).rejects.toMatchObject({ code: "denied" });
  expect(asked).toEqual([]);
});

test("a proxy that refuses means that nothing was sent", async () => {
  const { transport, seen } = await company(407);
  await expect(transport()(post())).rejects.toMatchObject({
    code: "unreachable",
    message: expect.stringContaining("407"),
  });
  expect(seen).toEqual([]);
});

test.each([
  ["", HOST, true],
  ["*", HOST, false],
  ["kit.example, .Juniper.example", HOST, false],
  ["iper.example", HOST, true],
  [`${HOST}:8443`, HOST, true],
  [`${HOST}:443`, HOST, false],
  ["10.0.0.0/8", "10.1.2.3", false],
  ["", "localhost:8443", false],
])("with NO_PROXY=%j, %s goes by the proxy: %s", (noProxy, host, isProxied) => {
  expect(proxyFor(new URL(`https://${host}`), { proxy: "proxy.example:3128", noProxy }) !== undefined).toBe(isProxied);
});
