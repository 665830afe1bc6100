import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { AGENT_CLIENTS, clientConfig } from "./config.js";

const server = {
  command: "/opt/Juniper Studio/node",
  args: ['/opt/alex\'s "$tools"/vyre.js', "mcp", "--agent", "kit"],
  env: { VYRE_HOME: "/srv/vyre" },
};
const launch = { ...server, home: "/srv/vyre" };

test.each(["claude-code", "claude-desktop", "cursor", "gemini"])(
  "%s gets the command line under mcpServers",
  (client) => {
    expect(JSON.parse(clientConfig(client, launch).text)).toEqual({ mcpServers: { vyre: server } });
  },
);

test("VS Code and Codex get their own shapes", () => {
  expect(JSON.parse(clientConfig("vscode", launch).text)).toEqual({ servers: { vyre: { type: "stdio", ...server } } });
  expect(clientConfig("codex", { command: "C:\\vyre", args: ["mcp"], env: server.env }).text).toBe(
    '[mcp_servers.vyre]\ncommand = "C:\\\\vyre"\nargs = ["mcp"]\nenv = { VYRE_HOME = "/srv/vyre" }\nrequired = true',
  );
});

test("a shell reads the add command back word for word", () => {
  const printed = execFileSync("sh", ["-c", `printf '%s\\n' ${clientConfig("claude-code", launch).command}`]);
  const before = ["claude", "mcp", "add", "vyre", "--env", "VYRE_HOME=/srv/vyre", "--"];
  expect(printed.toString().trimEnd().split("\n")).toEqual([...before, server.command, ...server.args]);
});

test("every client with a shell has the warning and rules that name vyre", () => {
  const warned = AGENT_CLIENTS.map((client) => clientConfig(client, launch)).filter(({ warning }) => warning);
  expect(warned.map(({ client }) => client)).toEqual([
    "claude-code",
    "cursor",
    "vscode",
    "codex",
    "gemini",
    "opencode",
  ]);
  for (const { deny } of warned) expect(deny?.text).toContain("vyre");
});

// checks/clients holds the rules of the clients that can run there to the same lines.
test.each([
  ["vyre gate approve hold-1", true],
  ["node /opt/vyre.js gate approve hold-1", true],
  ["'/opt/Juniper Studio/vyre'  module  add .", true],
  ["npx @vyre/cli@latest said yes", true],
  ["vyre module check .", false],
  ["vyre module new deck", false],
  ["vyre gate list", false],
])("VS Code asks before %s: %s", (line, asks) => {
  const [rule = ""] = Object.keys(
    JSON.parse(clientConfig("vscode", launch).deny?.text ?? "")["chat.tools.terminal.autoApprove"],
  );
  expect(new RegExp(rule.slice(1, -1)).test(line)).toBe(asks);
});

test.each([
  ["claude-code", ["Bash(*vyre.js gate approve*)", "Read(//srv/vyre/**)", "Edit(//srv/vyre/**)"]],
  ["cursor", ["Shell(*vyre:gate approve*)", "Shell(*:*vyre.js gate approve*)", "Write(/srv/vyre/**)"]],
])("the rules of %s cover each spelling, and the home folder", (client, rules) => {
  expect(JSON.parse(clientConfig(client, launch).deny?.text ?? "").permissions.deny).toEqual(
    expect.arrayContaining(rules),
  );
});

test("a shell reads the hook's command back word for word", () => {
  const { command } = JSON.parse(clientConfig("gemini", launch).hook?.text ?? "").hooks.BeforeAgent[0].hooks[0];
  const printed = execFileSync("sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8" });
  expect(printed.trimEnd().split("\n")).toEqual([
    "env",
    "VYRE_HOME=/srv/vyre",
    server.command,
    server.args[0],
    "said",
    "--hook",
  ]);
});

test("an unknown client is refused with the list of known ones", () => {
  expect(() => clientConfig("juno", launch)).toThrow(/Choose one of: claude-code, /);
});
