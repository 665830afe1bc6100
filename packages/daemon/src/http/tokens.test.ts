import { join } from "node:path";
import { openDatabase } from "@vyre/store";
import { expect, test } from "vitest";
import { openRecords } from "../../../home/src/records.js";
import { daemonIn, folder } from "../daemon.fixture.js";

test("a webhook's token that outlived its module is dropped at the next start, and no other token is", async () => {
  const home = folder();
  const db = openDatabase(join(home, "state.db"));
  for (const door of ["hook:juniper.paid", "mcp"]) openRecords(db).tokens.set(door, "kept-0123456789");
  db.close();

  const { client } = await daemonIn(home);
  expect((await client.request("hooks.list", {})).hooks).toEqual([]);
  expect((await client.request("mcp.url", {})).token).toBe("kept-0123456789");
});
