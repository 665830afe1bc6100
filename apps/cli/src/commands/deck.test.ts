import { afterAll, expect, test } from "vitest";
import { openCli } from "../cli.fixture.js";

const cli = openCli();
afterAll(cli.close);

test("deck prints a link, and the bundle's own page is behind it", async () => {
  const { out, code } = await cli.run("deck --no-open");
  expect([out, code]).toEqual([expect.stringMatching(/^http:\/\/localhost:\d+\/#\/enter\/[\w-]{32}\n$/), 0]);
  const html = await (await fetch(out)).text();
  const files = [...html.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path = ""]) => new URL(path, out));
  expect(files.map(({ origin }) => origin)).toEqual(Array(3).fill(new URL(out).origin));
  for (const file of files) expect((await fetch(file)).status).toBe(200);
});

test("with no passkey, the commands say how to get one and remove nothing", async () => {
  expect((await cli.run("passkey list")).out).toContain("vyre passkey add");
  expect((await cli.must("passkey add --no-open")).url).toMatch(/\/settings$/);
  expect((await cli.json("passkey remove passkey-1")).error.code).toBe("not_found");
  expect((await cli.json("passkey recover", { stdin: "AAAAA" })).error.code).toBe("denied");
});
