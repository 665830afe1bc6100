import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Loader, Registry } from "@vyre/tool-registry";
import { bootProfile } from "@vyre/tool-registry/profiles";
import { expect, it } from "vitest";
import { DEFAULT_FILE, Fortune } from "../lib/fortune.js";

const CALL = { id: "c1", name: "fortune", args: {}, sessionId: "s1" };
const FORTUNES = readFileSync(DEFAULT_FILE, "utf8").trim().split(/\r?\n/);

async function bootTools() {
  const loader = new Loader().layer([
    { id: "tools", plugin: Registry },
    { id: "fortune", plugin: Fortune },
  ]);
  return (await loader.boot()).get("tools");
}

async function callUnder(name: string) {
  const home = fileURLToPath(new URL("../home", import.meta.url));
  await using loader = await bootProfile({ home, name, from: home });
  loader.ctx.get("sessions").create("s1");
  return await loader.ctx.get("tools").execute(CALL);
}

it("registers under its name", async () => {
  expect((await bootTools()).schemas().map(({ name }) => name)).toEqual(["fortune"]);
});

it("answers one of the lines that it ships", async () => {
  const { content, error } = await (await bootTools()).execute(CALL);
  expect(error).toBeNull();
  expect(FORTUNES).toContain(content);
});

it("has honest metadata", async () => {
  expect((await bootTools()).fetch("fortune")).toMatchObject({
    mutating: false,
    approval: "never",
    concurrency: "parallel",
  });
});

it("is denied until a profile permits it", async () => {
  expect((await callUnder("plain")).error).toBe("fortune is not on the allow list");
  expect(FORTUNES).toContain((await callUnder("lucky")).content);
});
