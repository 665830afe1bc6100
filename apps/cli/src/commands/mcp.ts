import { runPipe } from "@vyre/mcp/pipe";
import { daemonClient } from "../daemon-client.js";
import { command } from "../frame/command.js";
import { argument, option, toggle } from "../frame/params.js";

const agent = option("name", "the agent's name on holds and in the audit log (default: the client's own)");
const profile = option("name", "give it only the tools that this profile allows");

const serve = command({
  name: "mcp",
  summary: "serve the tools to an agent, as MCP on stdio",
  details: "An agent's app starts this. To set one up, see vyre mcp config.",
  params: { agent, profile },
  example: "vyre mcp --agent kit --profile reader",
  shape: "nothing, since stdout carries MCP",
  async run(named, session) {
    if (process.stdin.isTTY) session.note("This speaks MCP on stdio. To connect an agent: vyre mcp config --help");
    const client = daemonClient();
    await runPipe({
      input: process.stdin,
      output: process.stdout,
      connect: ({ needed }) => client.connectAgent({ ...named, needed }),
    });
    return undefined;
  },
});

const config = command({
  name: "mcp config",
  summary: "print the snippet that connects a client",
  params: {
    client: argument("claude-code, claude-desktop, cursor, vscode or codex", [
      "claude-code",
      "claude-desktop",
      "cursor",
      "vscode",
      "codex",
    ]),
    agent,
    profile,
  },
  example: "vyre mcp config claude-code",
  shape: "{client, file, text, command, warning, deny}",
  run: async (input, session) => (await import("./mcp/snippet.js")).snippet(session, input),
});

const url = command({
  name: "mcp url",
  summary: "print the Streamable HTTP endpoint on loopback, and its token",
  details: "While a token stands, the daemon stays up.",
  params: { rotate: toggle("make a new token, and end the old one") },
  example: "vyre mcp url",
  shape: "{url, token}",
  async run(input, session) {
    const json = await session.request("mcp.url", input);
    return { json, text: [json.url, `Authorization: Bearer ${json.token}`] };
  },
});

const revoke = command({
  name: "mcp revoke",
  summary: "end the HTTP endpoint's token",
  example: "vyre mcp revoke",
  shape: "{revoked}",
  async run(_, session) {
    const json = await session.request("mcp.revoke", {});
    return { json, text: json.revoked ? "The token no longer works." : "There was no token." };
  },
});

export const commands = [serve, config, url, revoke];
