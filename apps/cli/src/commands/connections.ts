import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { argument, option, pairs, repeated, rest, toggle } from "../frame/params.js";
import { secret } from "../terminal/prompts.js";
import { table } from "../terminal/table.js";

const provider = argument("the name that modules declare under needs.connections");

const add = command({
  name: "connections add",
  summary: "connect a vendor's MCP server, by URL or by command",
  details: "A command comes after --, and is not sandboxed.",
  params: {
    provider,
    command: rest("the server's program and its arguments"),
    url: option("url", "the server's Streamable HTTP endpoint"),
    token: toggle("read its token from a hidden prompt or stdin, into the vault"),
    tokenEnv: option("name", "the variable in which a command gets the token"),
    env: pairs("name=value", "another variable for a command. It is not kept secret", String),
    read: repeated("tool", "a tool of the vendor that only reads, and so runs without a hold"),
  },
  example: "vyre connections add flourco --url https://mcp.flourco.example/mcp --token",
  shape: "{connection}",
  async run({ command: [program, ...args], token: hasToken, read: reads, ...rest }, session) {
    const token = hasToken || rest.tokenEnv ? await secret(`the token of ${visible(rest.provider)}`) : undefined;
    const child = program === undefined ? {} : { command: program, args, cwd: process.cwd() };
    const json = await session.request("connections.add", { ...rest, ...child, token, reads });
    return {
      json,
      text: visible(`${json.connection.provider} is ${json.connection.target}. It opens at its first use.`),
    };
  },
});

const list = command({
  name: "connections list",
  summary: "list the connections",
  example: "vyre connections list",
  shape: "{connections}",
  async run(_, session) {
    const json = await session.request("connections.list", {});
    const text = table(
      session,
      json.connections,
      {
        provider: (row) => row.provider,
        token: (row) => (row.hasToken ? "stored" : "none"),
        "used by": (row) => row.usedBy.join(", "),
        "marked as reads": (row) => row.reads.join(", "),
        server: (row) => row.target,
      },
      "There is no connection. Add one with: vyre connections add <provider> --url <url>",
    );
    return { json, text };
  },
});

const mark = command({
  name: "connections mark",
  summary: "mark a vendor's tool as a read, which runs without a hold",
  params: { provider, tool: argument("the vendor's name for the tool"), clear: toggle("take the mark back") },
  example: "vyre connections mark flourco list_prices",
  shape: "{connection}",
  async run({ clear, ...named }, session) {
    const json = await session.request("connections.mark", { ...named, read: !clear });
    return { json, text: `${visible(named.tool)} is ${clear ? "no longer" : "now"} marked as a read.` };
  },
});

const remove = command({
  name: "connections remove",
  summary: "remove a connection and its token",
  params: { provider },
  example: "vyre connections remove flourco",
  shape: "{removed}",
  async run(input, session) {
    const json = await session.request("connections.remove", input);
    return { json, text: `Removed ${visible(json.removed)}.` };
  },
});

export const commands = [add, list, mark, remove];
