import { openDatabase } from "@vyre/store";
import { memoryKey, openVault } from "@vyre/vault";
import { expect, test } from "vitest";
import { openNetwork } from "./network.js";
import { hostOperations } from "./operations/hosts.js";
import { openRecords } from "./records.js";

const OFFICE = { HTTPS_PROXY: "http://alex:hush@proxy.example:3128", NODE_EXTRA_CA_CERTS: "/etc/company.pem" };

function home() {
  const db = openDatabase(":memory:");
  const [records, vault] = [openRecords(db), openVault({ db, key: memoryKey() })];
  return { records, start: () => openNetwork(records.network, vault) };
}

test("a start with a bare environment has the person's proxy, whose password is in the vault", () => {
  const { records, start } = home();
  start().learn(OFFICE);
  expect(start().current()).toEqual({ proxy: OFFICE.HTTPS_PROXY, caFile: "/etc/company.pem" });
  expect(JSON.stringify(records.network.list())).not.toContain("hush");
  start().learn({});
  expect(start().current()).toEqual({});
});

test("with a passkey, a command cannot put a proxy between the keys and their hosts", () => {
  const { records, start } = home();
  const network = start();
  hostOperations({ records, network }, { isEnforced: () => true })["network.seen"].run({ env: OFFICE });
  expect(network.current()).toEqual({});
});
