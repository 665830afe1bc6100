// A vendor over TLS on loopback, and plain `fetch` against it. Each runs as a process of its own, as Vyre's side does.
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";

const [role, first = "", second = ""] = process.argv.slice(2);

if (role === "serve") {
  const [small, large] = [JSON.stringify({ stock: "rye ".repeat(250) }), Buffer.alloc(3_800_000, "rye ")];
  const server = createServer({ key: readFileSync(first), cert: readFileSync(second) }, ({ url }, response) => {
    response.setHeader("content-type", url === "/large" ? "text/plain" : "application/json");
    // No repository matches a search.
    response.end(url === "/large" ? large : url?.startsWith("/api/v4/") ? "[]" : small);
  });
  server.listen(0, "127.0.0.1", () => process.send?.((server.address() as AddressInfo).port));
} else {
  process.on("message", async (count: number) => {
    for (let left = count; left > 0; left--) await (await fetch(first)).json();
    process.send?.(count);
  });
}
