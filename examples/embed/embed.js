import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { openVyre } from "@vyre/home";

// A stand-in for the flour supplier, so that nothing leaves this machine.
const supplier = createServer(async (request, response) => {
  console.log(`The supplier got ${request.method} ${request.url} ${await text(request)}`);
  response.writeHead(201, { "content-type": "application/json" }).end("{}");
});
await once(supplier.listen(0, "127.0.0.1"), "listening");

const home = mkdtempSync(join(tmpdir(), "vyre-embed-"));
const vyre = await openVyre({ home, keychain: false });
try {
  await vyre.modules.add(fileURLToPath(new URL("../modules/bakery", import.meta.url)), {
    consent(card) {
      for (const { title, lines } of card.sections) for (const line of lines) console.log(`${title}: ${line.text}`);
      return true;
    },
  });
  const host = "api.flourco.example";
  await vyre.request("vault.set", { module: "bakery", id: "supplier", secret: "flour-key-0123456789", hosts: [host] });
  await vyre.request("hosts.map", { host, origin: `http://127.0.0.1:${supplier.address().port}` });

  const { held } = await vyre.call("bakery.flour", { kg: 25 }, { who: "agent", name: "kit" });
  const { card } = await vyre.gate.show(held);
  console.log(`Held for ${card.who}: ${card.does}`);

  const { data } = await vyre.gate.approve(held);
  console.log(`Ordered ${data.kg} kg`);
} finally {
  await vyre.close();
  supplier.close();
  rmSync(home, { recursive: true });
}
