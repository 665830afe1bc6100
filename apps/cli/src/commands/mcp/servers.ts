import { visible } from "@vyre/contract";
import { command } from "../../frame/command.js";
import { pairs, repeated, yes } from "../../frame/options.js";
import { print, request, session } from "../../frame/session.js";
import { bar, progress } from "../../terminal/progress.js";
import { addStaged, updateStaged, warnOf } from "../module/install.js";

/** A label that follows the packages as they arrive. */
function arrivals(name: string): () => Promise<string> {
  return async () => {
    const { progress: now } = await (await session.daemon()).request("server.progress", { name });
    if (!now) return "Fetching the server";
    return now.done < now.total
      ? `${bar(now.done / now.total)} ${now.done} of ${now.total} packages`
      : "Starting it behind the wall";
  };
}

/** `vyre mcp add`. */
export const add = command(
  "add",
  "run an MCP server as a module: walled off, with its keys unseen and its writes held",
  {
    details: "Adding a server under a name that one already has replaces it, and asks first if it could do more.",
    example:
      "vyre mcp add github npm:@modelcontextprotocol/server-github --host api.github.com --key GITHUB_PERSONAL_ACCESS_TOKEN",
    shape: "{module, version, card}",
  },
)
  .argument("<name>", "the prefix of its tools")
  .argument("<source>", "npm:<package>, a folder, a tarball or a git URL")
  .argument("[args...]", "its own arguments, after --")
  .option("--host <host>", "a host that it may reach: host, host:port or *.domain. Repeatable", repeated)
  .option("--key <VARIABLE>", "a variable that it reads a key from. It gets a placeholder. Repeatable", repeated)
  .option(
    "--auth <how>",
    "where its keys go, if not in a header or parameter named for it: header:<name>, query:<name> or path",
  )
  .option("--env <NAME=value>", "a variable that is no secret. Repeatable", pairs(String))
  .option("--folder <path[:rw]>", "a folder that it may read, or with :rw change. Repeatable", repeated)
  .option("--read <tool>", "a tool that changes nothing, though the server does not say so. Repeatable", repeated)
  .option("--entry <file>", "the file to run (default: the package's program)")
  .option("--trusted", "run it with no kernel wall. Only for code that you would run directly")
  .addOption(yes)
  .action(async (name, source, args, { host, key, folder, read, yes, ...rest }) => {
    const input = {
      name,
      source,
      args,
      hosts: host,
      keys: key,
      folders: folder,
      reads: read,
      cwd: process.cwd(),
      ...rest,
    };
    const client = await session.daemon();
    const staged = warnOf(session, await progress(arrivals(name), () => client.request("server.stage", input)));
    if (staged.from !== undefined) return print(await updateStaged(session, staged, yes));

    const json = await addStaged(session, staged, yes);
    const { missing } = await request("vault.list", { module: name });
    const next = [
      ...missing.map(({ id }) => `Store its key:  vyre vault set ${name}/${id}`),
      "See its tools:  vyre tools",
    ];
    print({ json, text: [`${session.paint.good("added")}: ${name} ${visible(json.version)}`, next.map(visible)] });
  });

/** `vyre mcp allow`. */
export const allow = command(
  "allow",
  "review and accept what a server has asked for: refused hosts, and changed tools",
  {
    example: "vyre mcp allow github",
    shape: "{module, version, widened}",
  },
)
  .argument("<name>", "the server's name")
  .option("--host <host>", "allow this host, and none of the others that it asked for. Repeatable", repeated)
  .addOption(yes)
  .action(async (name, { host: hosts, yes }) => {
    const staged = await request("server.allow", { name, hosts }, "Asking the server what it offers");
    const output = await updateStaged(session, staged, yes);
    const done = ["Allowed.", `To go back: vyre module rollback ${name}`];
    print({ ...output, text: staged.unchanged ? `${name} has asked for nothing more.` : done });
  });
