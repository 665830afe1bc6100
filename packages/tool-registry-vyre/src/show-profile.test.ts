import { expect, it } from "vitest";
import { bakeryHost, temporaryHome } from "./bakery.fixture.js";
import { listProfiles, showProfile } from "./index.js";

it("lists every profile, with the reason for a broken one", () => {
  const { home, write } = temporaryHome();
  expect(listProfiles(home)).toEqual([]);
  const kit = write("allow: [bakery.*]");
  const juno = write("allow: 7", "profiles/juno/profile.yml");
  expect(listProfiles(home)).toEqual([
    { name: "juno", file: juno, allow: [], problem: `${juno}:1: allow must be a list` },
    { name: "kit", file: kit, allow: ["bakery.*"] },
  ]);
});

it("shows which layer set the patterns, what they allow, and which match nothing", () => {
  const { home, write } = temporaryHome();
  const file = write("allow: [bakery.flour, bakery_orders]");
  expect(showProfile(home, "kit", bakeryHost().host.tools())).toMatchObject({
    allow: ["bakery.flour", "bakery_orders"],
    rows: [{ id: "allow_list", setBy: { plugin: "bundle vyre", config: file } }],
    tools: ["bakery.flour", "gate.status"],
    unmatched: ["bakery_orders"],
  });
});

it("throws a coded error for a profile that is missing or too new", () => {
  const { home, write } = temporaryHome();
  write("version: 2");
  expect(() => showProfile(home, "juno")).toThrow(expect.objectContaining({ name: "VyreError", code: "not_found" }));
  expect(() => showProfile(home, "kit")).toThrow(expect.objectContaining({ code: "newer_format" }));
});
