import { visible } from "@vyre/contract";
import type { Output } from "@vyre/daemon/client";
import { command, group } from "../frame/command.js";
import { pairs, repeated } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { secret } from "../terminal/prompts.js";
import { table } from "../terminal/table.js";

function runs({ transport, trusted, hosts, folders }: Output<"connections.add">["connection"]): string {
  if (transport === "http") return "at the vendor";
  if (trusted) return "with no wall";
  const reach = [...hosts, ...folders.map(({ path, write }) => (write ? `${path}:rw` : path))];
  return `behind the wall, with ${reach.join(", ") || "no host or folder"}`;
}

const add = command("add", "connect a vendor's MCP server, by URL or by command", {
  details:
    "A command comes after --. A Node server (node, npx or a global install) runs behind the wall, and sees only a placeholder for its token. Any other needs --trusted.",
  example: "vyre connections add flourco --url https://mcp.flourco.example/mcp --token",
  shape: "{connection}",
})
  .argument("<provider>", "the name that modules declare under needs.connections")
  .argument("[command...]", "the server's program and its arguments")
  .option("--url <url>", "the server's endpoint, on Streamable HTTP or SSE")
  .option("--token", "read its token from a hidden prompt or stdin, into the vault")
  .option("--token-env <name>", "the variable in which a command gets the token")
  .option("--env <name=value>", "another variable for a command. It is not kept secret. Repeatable", pairs(String))
  .option("--read <tool>", "a tool of the vendor that only reads, and so runs without a hold. Repeatable", repeated)
  .option("--host <host>", "a host that a walled server may reach, with its token. Repeatable", repeated)
  .option(
    "--folder <path[:rw]>",
    "a folder that it may read, or with :rw change. Repeatable (default: those that its arguments and variables point into, with :rw)",
    repeated,
  )
  .option(
    "--trusted",
    "run the command with no wall and the real token. Only for a program that you would run directly",
  )
  .action(
    async (
      provider,
      [program, ...args],
      { token: hasToken, read: reads = [], host: hosts, folder: folders, ...rest },
    ) => {
      const token = hasToken || rest.tokenEnv ? await secret(`the token of ${visible(provider)}`) : undefined;
      const child = program === undefined ? {} : { command: program, args, cwd: process.cwd() };
      const json = await request("connections.add", { provider, ...rest, ...child, token, reads, hosts, folders });
      print({
        json,
        text: [
          `${provider} is ${json.connection.target}. It opens at its first use.`,
          `It runs ${runs(json.connection)}.`,
        ].map(visible),
      });
    },
  );

const list = command("list", "list the connections", {
  example: "vyre connections list",
  shape: "{connections}",
}).action(async () => {
  const json = await request("connections.list", {});
  const text = table(
    session,
    json.connections,
    {
      provider: (row) => row.provider,
      token: (row) => (row.hasToken ? "stored" : "none"),
      "used by": (row) => row.usedBy.join(", "),
      "marked as reads": (row) => row.reads.join(", "),
      runs,
      server: (row) => row.target,
    },
    "There is no connection. Add one with: vyre connections add <provider> --url <url>",
  );
  print({ json, text });
});

const mark = command("mark", "mark a vendor's tool as a read, which runs without a hold", {
  example: "vyre connections mark flourco list_prices",
  shape: "{connection}",
})
  .argument("<provider>", "the name that modules declare under needs.connections")
  .argument("<tool>", "the vendor's name for the tool")
  .option("--clear", "take the mark back")
  .action(async (provider, tool, { clear }) => {
    const json = await request("connections.mark", { provider, tool, read: !clear });
    print({ json, text: `${visible(tool)} is ${clear ? "no longer" : "now"} marked as a read.` });
  });

const remove = command("remove", "remove a connection and its token", {
  example: "vyre connections remove flourco",
  shape: "{removed}",
})
  .argument("<provider>", "the name that modules declare under needs.connections")
  .action(async (provider) => {
    const json = await request("connections.remove", { provider });
    print({ json, text: `Removed ${visible(json.removed)}.` });
  });

/** `vyre connections`. */
export const connections = group("connections", "connect vendors' MCP servers that modules use", [
  add,
  list,
  mark,
  remove,
]);
