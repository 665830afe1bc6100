import { setTimeout as delay } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { TRUST } from "../../src/cli.fixture.js";
import { type Home, openHome } from "../home.fixture.js";
import { openStandIn } from "../stand-in.fixture.js";
import type { Journal } from "./journal.fixture.js";
import { courier, ear, guest, NOTE_RULE, SUPPLIER, till, versionOf } from "./modules.fixture.js";

/** Installs the till's first version, with its key and what clears its payments. */
export async function openTill(home: Home, { promised }: Journal): Promise<void> {
  home.write(till(0));
  await home.install("till");
  Object.assign(promised, { sales: [], tillSteps: 0, tillVersions: [versionOf(0)] });
  await home.request("vault.set", {
    module: "till",
    id: "supplier",
    secret: "flour-key-0123456789",
    hosts: [SUPPLIER],
  });
  await home.request("asks.add", { tool: "till.bill", standing: true, free: ["id"], perDay: 1e9 });
  await home.request("asks.add", { tool: "till", request: NOTE_RULE });
}

/** A home with all that the workload uses, and its supplier, until the test ends. */
export async function openShop(journal: Journal) {
  const home = openHome();
  const supplier = await openStandIn(() => {
    journal.beginnings.emit("send");
    return delay(20, { status: 201, body: { id: "in_1" } });
  });
  onTestFinished(supplier.close);
  onTestFinished(home.close);
  home.write({ ...ear(), ...guest(), ...courier() });
  await openTill(home, journal);
  await home.install("ear");
  await home.request("hosts.map", { host: SUPPLIER, origin: supplier.origin });
  const server = { name: "courier", source: "courier", hosts: [SUPPLIER], keys: ["SUPPLIER_KEY"] };
  const { id } = await home.request("server.stage", { ...server, cwd: home.root, trusted: TRUST.length > 0 });
  await home.request("module.add", { id });
  await home.request("vault.set", { module: "courier", id: "SUPPLIER_KEY", secret: "courier-key-0123456789" });
  await home.request("asks.add", { tool: "courier", request: NOTE_RULE });
  return { home, supplier };
}
