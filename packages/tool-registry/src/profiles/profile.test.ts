import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { profileNames, readProfile } from "../profiles.js";
import { folder } from "../registry.fixture.js";

const PROFILE = "profiles/kit/profile.yml";
const PATCH = "profiles/kit/patch.yml";

function read(files: Record<string, string | Buffer>, patches: string[] = []) {
  const home = folder({ [PROFILE]: "bundles: [terret]\n", ...files });
  const { rows } = readProfile({ home, from: home, name: "kit", patches: patches.map((file) => join(home, file)) });
  return { home, rows, floor: rows.find(({ id }) => id === "allow_list") };
}

const permit = (name: string): string => `rows: [{ id: allow_list, config: { patterns: [${name}] } }]`;

describe("layers", () => {
  const layers = { [PROFILE]: "allow: [a]", [PATCH]: permit("b"), "patch.yml": permit("c"), "extra.yml": permit("d") };

  it.each([1, 2, 3, 4])("lets the last of %i layers replace a field whole, and names it", (count) => {
    const files = Object.entries(layers).slice(0, count);
    const { home, floor } = read(Object.fromEntries(files), count === 4 ? ["extra.yml"] : []);
    expect(floor?.config).toEqual({ patterns: ["abcd"[count - 1]] });
    expect(floor?.setBy).toEqual({
      plugin: "bundle terret",
      config: join(home, files.at(-1)?.[0] ?? ""),
      disabled: "bundle terret",
    });
  });

  it("places new rows, and keeps disabled ones", () => {
    const { rows } = read({
      [PATCH]: `rows:
        - { id: a, plugin: A, before: sessions }
        - { id: b, plugin: B, after: tools }
        - { id: approvals, disabled: true }`,
    });
    expect(rows.map(({ id, disabled }) => (disabled ? `(${id})` : id)).join(" ")).toBe(
      "a sessions tools b allow_list (approvals)",
    );
  });

  it("shows tags as written and masks secrets", () => {
    const { rows } = read({
      [PATCH]: `rows:
        - id: tools
          config:
            supplierKey: hunter2
            auth: { tokens: [hunter2] }
            url: https://kit:hunter2@flour.example/a
            home: !env HOME
            monkey: juno`,
    });
    expect(rows[1]?.config).toEqual({
      supplierKey: "********",
      auth: { tokens: ["********"] },
      url: "https://kit:********@flour.example/a",
      home: "!env HOME",
      monkey: "juno",
    });
  });
});

it.each<[string, string | Buffer]>([
  ["a byte order mark and CRLF", "\ufeffallow:\r\n  - a.*\r\n"],
  ["UTF-16", Buffer.from("\ufeffallow: [a.*]\r\n", "utf16le")],
  ["comments, markers and empty keys", "# kit\n---\nversion: 1\nplugins:\nallow: # reads\n- a.* # all\n...\n"],
  ["anchors", "x-reads: &reads [a.*]\nallow: *reads\n"],
  ["merge keys", "x-base: &base { allow: [a.*] }\n<<: *base\n"],
  ["JSON", '{ "allow": ["a.*"] }'],
])("reads a profile with %s", (_variation, text) => {
  expect(read({ [PROFILE]: text }).floor?.config).toEqual({ patterns: ["a.*"] });
});

it.each<[string, string | Buffer, string]>([
  [PATCH, "rows:\n  - id: tools\n    confg: {}\n", "patch.yml:3: rows[0].confg is not a known key (known: id, plugin"],
  [PATCH, "# kit\nrow: []\n", "patch.yml:2: row is not a known key"],
  [PATCH, "rows:\n  - id: tools\n    disabled: no\n", "patch.yml:3: rows[0].disabled must be true or false"],
  [PATCH, "rows:\n  - id: alow_list\n", "patch.yml:2: there is no row alow_list (known: sessions, tools"],
  [PATCH, "rows:\n  - { id: a, plugin: A }\n", "patch.yml:2: the new row a needs exactly one of before or after"],
  [PATCH, "rows: [{ id: a, plugin: A, before: tools, after: tools }]", "exactly one of before or after"],
  [PATCH, "rows:\n  - id: a\n    plugin: A\n    after: b\n", "patch.yml:4: there is no row b"],
  [PATCH, "rows: [{ id: tools, after: sessions }]", "row tools exists, so it takes no before or after"],
  [PATCH, "rows:\n  - id: tools\n  - id: tools\n", "patch.yml:3: row tools is listed twice"],
  [PATCH, "rows:\n  - id: tools\n    config: { a: !js x }\n", "patch.yml:3: Unresolved tag: !js. The tags are"],
  [PATCH, "rows:\n  - id: tools\n    config: &a { b: *a }\n", "patch.yml:3: *a contains itself"],
  ["profiles/kit/patch.yaml", "rows: []", "patch.yaml: it is not read. Rename it"],
  [PROFILE, "bundles:\n  - teret\n", "profile.yml:2: unknown bundle teret (known: terret)"],
  [PROFILE, "bundles:\n  - terret\n  - terret\n", "profile.yml:3: bundle terret is listed twice"],
  [PROFILE, "allow: [a]\nallow: [b]\n", "profile.yml:2: Map keys must be unique"],
  [PROFILE, "allow:\n  -\u00a0a\n", "profile.yml:2: this line has a no-break space"],
  [PROFILE, "```yaml\nallow: [a]\n```\n", "profile.yml:1: a Markdown fence"],
  [PROFILE, "allow: a, b\n", "profile.yml:1: allow must be a list"],
  [PROFILE, "- a\n", "profile.yml:1: the top level must be an object with any of the keys bundles, allow"],
  [PROFILE, "allow:\n  - *\n", "put it in quotes"],
  [PROFILE, "allow:\n  - *.orders\n", "profile.yml:2: *.orders names no anchor"],
  [PROFILE, "allow:\n\t- a\n", "profile.yml:2: Tabs are not allowed"],
  [PROFILE, "allow: []\n---\nallow: [a]\n", "profile.yml:2: a second document"],
  [PROFILE, "deny: [a]\nversion: 2\n", "profile.yml:2: it has format 2, and this reads 1"],
  [PROFILE, Buffer.from("allow: [café]", "latin1"), "profile.yml: it is not UTF-8 text"],
])("names the file, line and cause for %s holding %j", (file, text, message) => {
  expect(() => read({ [file]: text })).toThrow(message);
});

it("lists profiles, and refuses a name that is missing or is a path", () => {
  const home = folder({ [PROFILE]: "", "profiles/juno/profile.yml": "", "profiles/notes.txt": "" });
  expect([profileNames(home), profileNames(folder())]).toEqual([["juno", "kit"], []]);
  expect(() => readProfile({ home, name: "alex" })).toThrow("there is no profile alex (known: juno, kit)");
  expect(() => readProfile({ home, name: "../profiles/kit" })).toThrow("is not a profile name");
});
