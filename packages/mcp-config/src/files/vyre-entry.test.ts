import { chmodSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, personWith } from "../person.fixture.js";
import { readSettings } from "./file.js";
import { writeClientConfig } from "./vyre-entry.js";

test.each([
  ["claude-code", ".claude.json", { mcpServers: { vyre: launch } }],
  ["claude-desktop", ".config/Claude/claude_desktop_config.json", { mcpServers: { vyre: launch } }],
  ["cursor", ".cursor/mcp.json", { mcpServers: { vyre: launch } }],
  ["vscode", ".config/Code/User/mcp.json", { servers: { vyre: { type: "stdio", ...launch } } }],
  ["codex", ".codex/config.toml", { mcp_servers: { vyre: { ...launch, required: true } } }],
  ["gemini", ".gemini/settings.json", { mcpServers: { vyre: launch } }],
  ["opencode", ".config/opencode/opencode.json", { mcp: { vyre: { type: "local", command: ["/opt/vyre", "mcp"] } } }],
])("%s gets a file of its own shape, once", (client, name, settings) => {
  const { home, person } = personWith();
  const file = join(home, name);
  expect(writeClientConfig(client, launch, person)).toEqual({ file, changed: true });
  expect(readSettings(file)).toEqual(settings);
  expect(writeClientConfig(client, launch, person)).toEqual({ file, changed: false });
});

test("comments, tabs, line breaks, a byte order mark and big numbers stay as they were", () => {
  const lines = (...added: string[]) =>
    [
      "\ufeff{",
      '\t"id": 12345678901234567890,',
      '\t"mcpServers": { // mine',
      ...added,
      "\t\t// flour",
      '\t\t"a": {"command":"a"},',
      "\t},",
      "}",
    ].join("\r\n");
  const { person, read } = personWith({ ".cursor/mcp.json": lines() });
  writeClientConfig("cursor", { command: "vyre", args: [] }, person);
  expect(read(".cursor/mcp.json")).toBe(
    lines('\t\t"vyre": {', '\t\t\t"command": "vyre",', '\t\t\t"args": []', "\t\t},"),
  );
});

test("an earlier entry is replaced, and keeps what the person set on it", () => {
  const old =
    '# mine\n[mcp_servers.vyre]\ncommand = "old"\ntool_timeout_sec = 90\n[mcp_servers.vyre.env]\nVYRE_HOME = "/old"\n[tui] # dark\n';
  const { person, read } = personWith({ ".codex/config.toml": old });
  writeClientConfig("codex", launch, person);
  expect(read(".codex/config.toml")).toBe(
    '# mine\n[tui] # dark\n\n[mcp_servers.vyre]\ncommand = "/opt/vyre"\ntool_timeout_sec = 90\nargs = ["mcp"]\nrequired = true\n',
  );
});

test("a symlinked file stays a symlink, with its mode", () => {
  const { home, person, read } = personWith({ "dotfiles/claude.json": "// empty" });
  chmodSync(join(home, "dotfiles/claude.json"), 0o640);
  symlinkSync("dotfiles/claude.json", join(home, ".claude.json"));
  writeClientConfig("claude-code", launch, person);
  expect(lstatSync(join(home, ".claude.json")).isSymbolicLink()).toBe(true);
  expect(statSync(join(home, ".claude.json")).mode & 0o777).toBe(0o640);
  expect(read("dotfiles/claude.json")).toMatch(/^\/\/ empty\n\{\n {2}"mcpServers"/);
});

test.each([
  ["cursor", ".cursor/mcp.json", '{\n"key": flour_secret }', /not valid JSON at line 2, column 8\. Mend/],
  ["cursor", ".cursor/mcp.json", "[]", /holds no settings/],
  ["cursor", ".cursor/mcp.json", Buffer.from("\ufeff{}", "utf16le"), /Save it as UTF-8/],
  ["codex", ".codex/config.toml", "a = 1\nb = npx\n", /not valid TOML at line 2/],
  ["codex", ".codex/config.toml", 'mcp_servers = { a = { command = "a" } }', /a table of its own/],
])("a file of %s that cannot be edited is left alone (%#)", (client, name, content, message) => {
  const { person, read } = personWith({ [name]: content });
  expect(() => writeClientConfig(client, launch, person)).toThrow(message);
  expect(read(name)).toBe(String(content));
});
