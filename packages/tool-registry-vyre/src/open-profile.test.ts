import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { bakeryHost, info, KIT, temporaryHome } from "./bakery.fixture.js";
import { openProfile } from "./index.js";

function open(text: string, { name = "kit", pollMs = 60_000 } = {}) {
  const { home, write } = temporaryHome();
  const file = write(text);
  const bakery = bakeryHost();
  const profile = openProfile({ home, name, host: bakery.host, pollMs });
  onTestFinished(profile.close);
  const names = () => profile.tools(KIT).map((tool) => tool.name);
  return { ...bakery, home, file, write, profile, names, call: (tool: string) => profile.call(tool, {}, KIT) };
}

it("lists and calls only what the profile allows", async () => {
  const { names, call, calls } = open("allow: [bakery.orders]");
  expect(names()).toEqual(["bakery.orders"]);
  expect(await call("bakery.orders")).toEqual({ data: "bakery.orders" });
  for (const tool of ["bakery.flour", "gate.status", "studio.book"]) {
    expect(await call(tool)).toEqual({ error: { code: "denied", message: `${tool} is not on the allow list` } });
  }
  expect(calls).toEqual([["bakery.orders", {}, KIT]]);
});

it("passes holds and coded errors through, and adds gate.status to an outward tool", async () => {
  const { names, call } = open("allow: [bakery.*]");
  expect(names()).toEqual(["bakery.orders", "bakery.target", "bakery.flour", "gate.status"]);
  expect(await call("bakery.flour")).toEqual({ held: "hold-1" });
  expect(await call("bakery.target")).toEqual({ error: { code: "not_asked", message: "alex did not ask for this" } });
  expect(await call("gate.status")).toEqual({ data: "gate.status" });
});

it("applies an edit on the next call, and says that the tools changed", async () => {
  const { profile, write, call, names } = open("allow: [bakery.orders]");
  const changed = vi.fn();
  profile.onToolsChanged(changed);
  write("allow: [bakery.orders] # the same");
  await call("bakery.orders");
  expect(changed).not.toHaveBeenCalled();
  write("allow: [bakery.target]");
  expect((await call("bakery.orders")).error?.code).toBe("denied");
  expect(changed).toHaveBeenCalledOnce();
  write("rows: [{ id: allow_list, config: { patterns: [gate.*] } }]", "profiles/kit/patch.yml");
  expect(names()).toEqual(["gate.status"]);
});

it("notices an edit while nobody calls", async () => {
  const { profile, write } = open("allow: []", { pollMs: 5 });
  const changed = new Promise<void>((resolve) => profile.onToolsChanged(resolve));
  write("allow: [bakery.orders]");
  await expect(changed).resolves.toBeUndefined();
});

it("follows the host until it is closed, and then denies everything", async () => {
  const { profile, change, names, call, listeners } = open("allow: [studio.*]");
  const changed = vi.fn();
  profile.onToolsChanged(changed);
  change((tools) => [...tools, info("studio.book")]);
  expect([names(), changed.mock.calls.length]).toEqual([["studio.book"], 1]);
  profile.close();
  expect([names(), listeners.size]).toEqual([[], 0]);
  expect((await call("studio.book")).error?.code).toBe("denied");
});

it.each([
  ["profile.yml", "alow: [bakery.*]", "profile.yml:1: alow is not a known key"],
  ["profile.yml", "allow: [bakery.*", "profile.yml:1: "],
  ["profile.yml", "bundles: [fortune]", "unknown bundle fortune (known: vyre)"],
  ["profile.yml", "bundles: []", "no enabled allow_list row"],
  ["patch.yml", "rows: [{ id: allow_list, disabled: true }]", "no enabled allow_list row"],
  ["patch.yml", "rows: [{ id: allow_list, plugin: Registry }]", "unknown plugin Registry"],
  ["patch.yml", "rows: [{ id: allow_list, config: { pattern: [a] } }]", "config.pattern is not a known key"],
  ["patch.yml", "rows: [{ id: allow_list, config: { patterns: [!env HOME] } }]", "!env HOME cannot be used"],
])("denies everything while %s holds %j, and recovers", async (file, text, cause) => {
  const { profile, write, names, call, calls } = open("allow: [bakery.*]");
  write(text, `profiles/kit/${file}`);
  expect(await call("bakery.orders")).toEqual({ error: { code: "denied", message: profile.problem() } });
  expect(profile.problem()).toMatch(/^profile kit denies everything: /);
  expect(profile.problem()).toContain(cause);
  expect([names(), calls]).toEqual([[], []]);
  write("", "profiles/kit/patch.yml");
  write("allow: [bakery.orders]");
  expect([names(), profile.problem()]).toEqual([["bakery.orders"], undefined]);
});

it("denies everything for a profile that is removed, or named by a path", () => {
  const { profile, file } = open('allow: ["*"]');
  rmSync(file);
  expect(profile.problem()).toContain(`there is no profile kit (known: none). Create ${file}`);
  expect(open('allow: ["*"]', { name: "../profiles/kit" }).profile.problem()).toContain("is not a profile name");
});

it("never loads code that a profile names", async () => {
  const { profile, home, write, call } = open('allow: ["*"]');
  const mark = join(home, "ran");
  write(`require("node:fs").writeFileSync(${JSON.stringify(mark)}, "")`, "profiles/kit/extra.cjs");
  write('allow: ["*"]\nplugins: [./extra.cjs]');
  expect((await call("bakery.orders")).error?.code).toBe("denied");
  expect(profile.problem()).toContain("profile.yml:2: this profile may not load code");
  expect(existsSync(mark)).toBe(false);
});
