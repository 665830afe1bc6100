import { command } from "../frame/command.js";
import { print, request, session } from "../frame/session.js";
import { agent, config, profile } from "./mcp/config.js";
import { add, allow, importServers, login, logout } from "./mcp/servers.js";

const url = command("url", "print the Streamable HTTP endpoint on loopback, and its token", {
  details:
    "Each agent and profile has a token of its own, and its holder can be no other. While a token stands, the daemon stays up.",
  example: "vyre mcp url --agent kit --profile reader",
  shape: "{url, token}",
})
  .addOption(agent)
  .addOption(profile)
  .option("--rotate", "make a new token, and end the old one")
  .action(async (input) => {
    const json = await request("mcp.url", input);
    print({ json, text: [json.url, `Authorization: Bearer ${json.token}`] });
  });

const revoke = command("revoke", "end the HTTP endpoint's tokens", {
  example: "vyre mcp revoke",
  shape: "{revoked}",
})
  .option("--agent <name>", "only this agent's")
  .option("--profile <name>", "only this profile's")
  .action(async (only) => {
    const json = await request("mcp.revoke", only);
    print({ json, text: json.revoked ? "The token no longer works." : "There was no token." });
  });

/** `vyre mcp`. */
export const mcp = command("mcp", "serve the tools to an agent, as MCP on stdio", {
  details: "An agent's app starts this. To set one up, see vyre mcp config.",
  example: "vyre mcp --agent kit --profile reader",
  shape: "nothing, since stdout carries MCP",
})
  .addOption(agent)
  .addOption(profile)
  .action(async (named) => {
    if (process.stdin.isTTY) session.note("This speaks MCP on stdio. To connect an agent: vyre mcp config --help");
    const [{ runPipe }, client] = await Promise.all([import("@vyre/mcp/pipe"), session.daemon()]);
    await runPipe({
      input: process.stdin,
      output: process.stdout,
      connect: ({ needed }) => client.connectAgent({ ...named, needed }),
    });
  });

for (const verb of [add, importServers, allow, login, logout, config, url, revoke]) mcp.addCommand(verb);
