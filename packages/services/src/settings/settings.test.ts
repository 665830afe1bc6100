import { setImmediate as later } from "node:timers/promises";
import type { SettingEntry } from "@vyre/contract";
import { expect, test } from "vitest";
import { coded, inMemory, setUp, TARGET } from "../services.fixture.js";
import { ownSettings } from "./own.js";
import { createSettings } from "./settings.js";
import { parseSettingValue } from "./values.js";

const shop = { project: "shop" };
const entry = (rest: Partial<SettingEntry>): SettingEntry => ({ key: "kit.it", label: "It", type: "string", ...rest });

test("the narrowest level wins, and a reset uncovers the next", () => {
  const { settings } = setUp();
  const scopes = [{ level: "session" }, { level: "device" }, shop, {}] as const;
  for (const [index, scope] of scopes.entries()) settings.set(TARGET, index + 1, scope);
  const seen = scopes.map((scope) => {
    const [row] = settings.list([TARGET], shop);
    settings.reset(TARGET, scope);
    return `${row?.level} ${row?.value}`;
  });
  expect(seen).toEqual(["session 1", "device 2", "project 3", "account 4"]);
  expect(settings.list([TARGET])).toEqual([{ ...TARGET, value: 40, level: "default" }]);
});

test("a project's value is its own, and a session's dies with the process", () => {
  const { settings, restart } = setUp({ onDisk: true });
  settings.set(TARGET, 60, shop);
  settings.set(TARGET, 70, { level: "session" });
  const after = restart().settings;
  expect([shop, { project: "stall" }, {}].map((scope) => after.get(TARGET, scope))).toEqual([60, 40, 40]);
});

test("a bad value or level is refused, and changes nothing", () => {
  const { settings, events } = setUp();
  for (const value of [0, 501, 1.5, "60", null, undefined, Number.NaN]) {
    expect(() => settings.set(TARGET, value)).toThrow(coded("bad_input"));
  }
  expect(() => settings.set(entry({}), "x", shop)).toThrow("Its levels are: account");
  expect(() => settings.set(entry({ levels: ["project"] }), "x")).toThrow("Name the project");
  expect(() => settings.set(TARGET, 5, { level: "device", ...shop })).toThrow("Leave the project out");
  expect(() => settings.set(entry({}), "x".repeat(70_000))).toThrow(coded("limit"));
  expect([settings.get(TARGET), events.latestId()]).toEqual([40, 0]);
});

test("a key has values for at most 1,000 projects", () => {
  const settings = createSettings({ db: inMemory() });
  for (let i = 0; i < 1000; i++) settings.set(TARGET, 5, { project: `p${i}` });
  expect(() => settings.set(TARGET, 5, shop)).toThrow(coded("limit"));
  settings.set(TARGET, 6, { project: "p0" });
  expect(settings.get(TARGET, { project: "p0" })).toBe(6);
});

test("a value that an update no longer admits gives way to the default, and is back after a rollback", () => {
  const { settings } = setUp();
  settings.set(TARGET, 400);
  expect([settings.get({ ...TARGET, max: 100 }), settings.get(TARGET)]).toEqual([40, 400]);
});

test("a secret is read by get, and masked in a list", () => {
  const { settings, events } = setUp();
  const secret = entry({ secret: true, default: "sesame" });
  settings.set(secret, "sesame two");
  expect(settings.get(secret)).toBe("sesame two");
  expect(JSON.stringify([settings.list([secret]), events.since(0)])).not.toContain("sesame");
});

test("a listener hears each real change later, with the value then in effect", async () => {
  const { settings } = setUp();
  const heard: unknown[] = [];
  settings.onChange((change) => heard.push(change));
  settings.set(TARGET, 60, shop);
  settings.set(TARGET, 60, shop);
  settings.reset(TARGET, shop);
  expect(heard).toEqual([]);
  await later();
  expect(heard).toEqual([60, 40].map((value) => ({ key: TARGET.key, level: "project", ...shop, value })));
});

test.each<[Partial<SettingEntry>, string, unknown]>([
  [{ type: "bool" }, " Yes", true],
  [{ type: "bool" }, "OFF", false],
  [{ type: "int" }, " 060\r", 60],
  [{ type: "number" }, "-.5", -0.5],
  [{ type: "string" }, " 007 ", " 007 "],
  [{ type: "enum", enum: [1, "2"] }, "1", 1],
  [{ type: "enum", enum: [1, "2"] }, "2", "2"],
  [{ type: "list" }, "juno, kit,", ["juno", "kit"]],
  [{ type: "list" }, '["a,b", 2]', ["a,b", 2]],
  [{ type: "list" }, "", []],
  [{ type: "object" }, '{"a": 1}', { a: 1 }],
])("typed for %j, %j is %j", (rules, text, value) => {
  expect(parseSettingValue(entry(rules), text)).toEqual(value);
});

test.each<[SettingEntry["type"], string]>([
  ["int", ""],
  ["int", "1,000"],
  ["int", "0x10"],
  ["number", "1,5"],
  ["number", "1e999"],
  ["bool", "maybe"],
  ["list", "[juno"],
  ["object", "[]"],
])("typed for %s, %j is refused and not guessed at", (type, text) => {
  expect(() => parseSettingValue(entry({ type }), text)).toThrow(coded("bad_input"));
});

test("Vyre's own settings have checks of their own, and a Mac has one more role", () => {
  const { settings } = setUp();
  const own = ownSettings("linux");
  for (const each of Object.values(own)) settings.set(each, each.default);
  expect(() => settings.set(own["push.quiet"], "10pm-7am")).toThrow("22:00-07:00");
  expect(() => settings.set(own["push.ntfy"], "juniper")).toThrow("URL");
  expect(() => settings.set(own["modules.roles"], ["cloud"])).toThrow("box, local");
  expect(own["modules.roles"].default).toEqual(["box", "local"]);
  expect(ownSettings("darwin")["modules.roles"].default).toEqual(["box", "local", "mac"]);
});
