import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { AGENT_CLIENTS, clientConfig } from "./config.js";

const server = {
  command: "/opt/Juniper Studio/node",
  args: ['/opt/alex\'s "$tools"/vyre.js', "mcp", "--agent", "kit"],
  env: { VYRE_HOME: "/srv/vyre" },
};
const launch = { ...server, home: "/srv/vyre" };

test.each(["claude-code", "claude-desktop", "cursor"])("%s gets the command line under mcpServers", (client) => {
  expect(JSON.parse(clientConfig(client, launch).text)).toEqual({ mcpServers: { vyre: server } });
});

test("VS Code and Codex get their own shapes", () => {
  expect(JSON.parse(clientConfig("vscode", launch).text)).toEqual({ servers: { vyre: { type: "stdio", ...server } } });
  expect(clientConfig("codex", { command: "C:\\vyre", args: ["mcp"], env: server.env }).text).toBe(
    '[mcp_servers.vyre]\ncommand = "C:\\\\vyre"\nargs = ["mcp"]\nenv = { "VYRE_HOME" = "/srv/vyre" }',
  );
});

test("a shell reads the add command back word for word", () => {
  const printed = execFileSync("sh", ["-c", `printf '%s\\n' ${clientConfig("claude-code", launch).command}`]);
  const before = ["claude", "mcp", "add", "vyre", "--env", "VYRE_HOME=/srv/vyre", "--"];
  expect(printed.toString().trimEnd().split("\n")).toEqual([...before, server.command, ...server.args]);
});

test("every client with a shell has the warning and rules that name vyre", () => {
  const warned = AGENT_CLIENTS.map((client) => clientConfig(client, launch)).filter(({ warning }) => warning);
  expect(warned.map(({ client }) => client)).toEqual(["claude-code", "cursor", "vscode", "codex"]);
  for (const { deny } of warned) expect(deny?.text).toContain("vyre");
});

test("the rules cover the command as the snippet spells it, and the home folder", () => {
  const plain = { command: "/usr/bin/node", args: ["/opt/vyre.js", "mcp"], home: "/srv/vyre" };
  expect(JSON.parse(clientConfig("claude-code", plain).deny?.text ?? "").permissions.deny).toEqual([
    "Bash(vyre *)",
    "Bash(/usr/bin/node /opt/vyre.js *)",
    "Read(//srv/vyre/**)",
    "Edit(//srv/vyre/**)",
  ]);
  expect(clientConfig("codex", plain).deny?.text).toContain('["/usr/bin/node","/opt/vyre.js"], decision = "forbidden"');
});

test("an unknown client is refused with the list of known ones", () => {
  expect(() => clientConfig("juno", launch)).toThrow(/Choose one of: claude-code, /);
});
